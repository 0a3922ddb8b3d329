#include <format>
#include <iostream>

#include "commands.h"
#include "curation/budget.h"
#include "curation/build_library.h"
#include "curation/font_collection.h"
#include "input/strings/strings_file.h"
#include "platform/outputs.h"
#include "platform/pack_file.h"
#include "progress_bar.h"

namespace fewfont {
namespace {

constexpr FileKind kPack = {"a dataset or a library", is_pack};

void write_pack(const Collected& collected, const Path& output) {
  for (const std::string& message : collected.skipped) std::cerr << "Skipped " << message << '\n';
  for (const std::string& note : collected.notes) std::cerr << "fewfont: " << note << '\n';
  if (collected.faces.empty()) throw Error("none of the fonts can be used");
  const std::string bytes = pack(collected.faces);
  write_file(output, bytes);
  for (const Script script : kScripts) {
    std::array<int, 3> fonts{};
    std::size_t glyphs = 0;
    for (const Face& face : collected.faces) {
      if (face.info().script != script) continue;
      ++fonts[static_cast<int>(face.info().split)];
      glyphs += face.characters().size();
    }
    if (glyphs == 0) continue;
    std::cout << std::format("{}: {} train, {} validation and {} test fonts, {} glyphs\n",
                             kScriptNames[script], fonts[0], fonts[1], fonts[2], glyphs);
  }
  std::cout << std::format("Wrote {} ({:.1f} MiB)\n", output.string(),
                           static_cast<double>(bytes.size()) / kMebibyte);
}

}  // namespace

void add_dataset_command(CLI::App& app) {
  struct Arguments {
    std::vector<Path> fonts, kept, excluded;
    Path output;
    double mebibytes = 0;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App* command = app.add_subcommand("dataset", "Pack fonts for training");
  command->add_option("FONTS", given->fonts, "Fonts, or folders of them")->required();
  command->add_option("-o,--output", given->output, "The dataset to write")->required();
  command
      ->add_option("--max-mib", given->mebibytes,
                   "Keep every font, with fewer characters, within this size")
      ->check(CLI::Range(0.001, 4096.0));
  command->add_option("--text-file", given->kept, "A text file of the only characters to keep")
      ->allow_extra_args(false);
  command->add_option("--exclude-file", given->excluded, "A text file of characters to leave out")
      ->allow_extra_args(false);
  command->footer("  fewfont dataset my-fonts --max-mib 200 -o fonts.pack");
  command->callback([given] {
    OutputCheck outputs;
    for (const std::vector<Path>& inputs : {find_fonts(given->fonts), given->excluded, given->kept})
      outputs.add_inputs(inputs);
    outputs.file(given->output, kPack);
    std::u32string characters =
        given->kept.empty() ? supported_characters() : read_strings(given->kept);
    const std::u32string excluded = read_strings(given->excluded);
    std::erase_if(characters, [&](char32_t c) { return excluded.contains(c); });
    Collected dataset = build_dataset(given->fonts, characters, progress_bar());
    if (given->mebibytes > 0)
      dataset.faces = within_budget(dataset.faces, given->mebibytes * kMebibyte);
    write_pack(dataset, given->output);
  });
}

void add_library_command(CLI::App& app) {
  struct Arguments {
    std::vector<Path> fonts;
    Path output, data, credits, kept;
    std::size_t latin = 200;
  };
  const auto given = std::make_shared<Arguments>();
  CLI::App* command =
      app.add_subcommand("library", "Pack OFL and Apache fonts as a content library");
  command->add_option("FONTS", given->fonts, "Fonts, or folders of them")->required();
  command->add_option("-o,--output", given->output, "The library to write")->required();
  command->add_option("--latin", given->latin, "How many Latin fonts to pick")
      ->capture_default_str();
  command->add_option("--data", given->data,
                      "A dataset: pick for its training fonts, and keep its held-out families out");
  command->add_option("--keep", given->kept,
                      "A table of credits: pick only the Latin fonts that it names");
  command->add_option("--credits", given->credits, "Write a table of the fonts and their licences");
  command->footer("  fewfont library open-fonts --credits credits.tsv -o library.pack");
  command->callback([given] {
    OutputCheck outputs;
    outputs.add_inputs(find_fonts(given->fonts));
    outputs.add_inputs({given->data, given->kept});
    outputs.file(given->output, kPack);
    if (!given->credits.empty())
      outputs.file(given->credits, {"a table of credits", is_credits_table});
    const std::vector<Face> dataset =
        given->data.empty() ? std::vector<Face>() : read_pack(given->data);
    LibraryOptions options{dataset, given->latin};
    if (!given->kept.empty()) options.latin_names = names_in_credits(given->kept);
    const Collected library = build_library(given->fonts, options, progress_bar());
    write_pack(library, given->output);
    if (!given->credits.empty()) write_file(given->credits, credits_table(library.faces));
  });
}

}  // namespace fewfont
