#include <format>
#include <future>
#include <iostream>

#include "commands.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "finishing/forms/form_maker.h"
#include "input/file_names.h"
#include "input/handwriting/misread.h"
#include "input/read_samples.h"
#include "output/proof/proof.h"
#include "pipeline/make_font.h"
#include "pipeline/pixel_files.h"
#include "platform/pack_file.h"
#include "progress_bar.h"
#include "text_files.h"

namespace fewfont {
namespace {

struct Arguments {
  std::vector<Path> samples;
  std::vector<std::string> says;
  Texts texts;
  Path model = shipped_model();
  Path library = shipped_library();
  Path content;
  Path output;
  Path proof;  // or empty
  bool is_smooth = false;
  GenerateOptions options;
};

void report(std::span<const std::string> notes) {
  for (const std::string& note : notes) std::cerr << "fewfont: " << note << '\n';
}

Samples read_and_report(const Arguments& given, std::span<const Path> files,
                        std::span<const Face> library) try {
  std::vector<std::u32string> says;
  for (const std::string& text : given.says) says.push_back(typed_text("--says", text));
  Samples samples = read_samples(files, library, says, OnDoubt::kRefuse,
                                 given.is_smooth ? PixelArt::kTraced : PixelArt::kKept);
  report(samples.notes);
  return samples;
} catch (const UnlabelledPage& page) {
  throw Error(std::string(page.what()) + "; give its text with --says, once for each page");
} catch (const Misread& misread) {
  const Path picture = Path(given.output).replace_extension().concat(kFoundSuffix);
  try {
    OutputCheck outputs;
    outputs.add_inputs({files.begin(), files.end()});
    outputs.file(picture,
                 {"a PNG", [](const ByteSource& file) { return file.head(4) == "\x89PNG"; }});
    write_file(picture, misread.png());
  } catch (const Error& error) {
    throw Error(std::string(misread.what()) + "; " + error.what());
  }
  throw Error(std::string(misread.what()) + "; " + picture.string() + " shows them numbered");
}

void write(const Arguments& given, const FinishedFont& font, std::span<const Face> library) {
  font.save(given.output);
  report(font.notes);
  const std::string count =
      font.added ? std::format("with {} character{} {}", *font.added, font.added == 1 ? "" : "s",
                               given.options.fallback ? "to fall back on" : "added")
                 : std::format("{} characters", font.draft.encoded().size());
  std::cout << std::format("Wrote {}: \"{}\", {}\n", given.output.string(), font.draft.family,
                           count);
  if (given.proof.empty()) return;
  write_file(given.proof, proof_bytes(given.proof, font.draft, library));
  std::cout << std::format("Wrote {}: a specimen, with the glyphs to draw next\n",
                           given.proof.string());
}

void run(Arguments& given) {
  const std::vector<Path> files = sample_files(given.samples);
  OutputCheck outputs;
  for (const std::vector<Path>& inputs :
       {files, given.texts.files(), {given.model, given.library, given.content}})
    outputs.add_inputs(inputs);
  check_font_output(given.output, format_of(given.output), outputs);
  if (!given.proof.empty()) check_proof_output(given.proof, outputs);
  GenerateOptions& options = given.options;
  options.default_family = given.output.stem().string();
  options.text = given.texts.read();
  typed_text("--local-family", options.local_family);
  if (options.text && options.charsets.empty() && std::ranges::none_of(*options.text, has_ink))
    throw Error(given.texts.places.empty()
                    ? "--text has no character to draw"
                    : given.texts.places.front().string() + ": the text has no character to draw");

  auto loading = std::async(std::launch::async, read_model, given.model);
  const std::vector<Face> library = read_pack(given.library);
  Samples samples = read_and_report(given, files, library);
  const std::vector<Face> content =
      given.content.empty() ? std::vector<Face>() : read_content(given.content, samples, options);
  const Model model = loading.get();
  Resources resources = content.empty() ? Resources{model, library}
                                        : Resources{model, content, given.content.string()};
  const PixelLibrary pixel_content([&] { return read_pixel_content(given.content); });
  if (!given.is_smooth)
    resources.pixel_library = content.empty() ? &shipped_pixel_library() : &pixel_content;
  Typeface typeface(resources, std::move(samples));
  write(given, make_font(typeface, options, format_of(given.output), progress_bar()), library);
}

}  // namespace

void add_generate_command(CLI::App& app) {
  const auto given = std::make_shared<Arguments>();
  GenerateOptions& options = given->options;
  CLI::App* command = app.add_subcommand("generate", "Make a font from a few glyphs");
  command
      ->add_option("SAMPLES", given->samples,
                   "A font or UFO, pictures or SVGs named for their characters, a folder of them, "
                   "a page of writing, or a filled template")
      ->required();
  command
      ->add_option("-o,--output", given->output,
                   "The font to write: .ttf, .otf, .woff2, .ufo or .ufoz; of a pixel font, also "
                   ".bdf or .fnt")
      ->required()
      ->transform([](std::string name) { return name.erase(name.find_last_not_of('/') + 1); });
  command->add_option(
      "--proof", given->proof,
      "A specimen page that shows which glyphs to draw next: .html, .svg, .pdf or .png");
  command->add_option("--charset", options.charsets, "A set of characters to make; repeatable")
      ->check(CLI::IsMember(charset_names()))
      ->allow_extra_args(false);
  given->texts.add_options(*command, "to make");
  command->add_option("--language", options.language,
                      "Whose forms Han takes: ja, ko, zh-Hans or zh-Hant (default: by the sets, "
                      "the samples and the text)");
  command
      ->add_option("--says", given->says,
                   "What a page of writing says, in reading order; once for each page")
      ->allow_extra_args(false);
  command->add_flag("--extend,!--no-extend", options.extend,
                    "Add to the sample font, or build a new font from its glyphs (default: add if "
                    "it has 26 inked characters or more)");
  command->add_flag(
      "--fallback", options.fallback,
      "Write only what the sample font lacks, as a font of its own with matching metrics");
  command->add_flag("--strict", options.strict,
                    "Fail, and write nothing, if a character cannot be made (default: list those, "
                    "and make the rest)");
  command->add_flag("--no-pixels", given->is_smooth,
                    "Draw smooth glyphs even if the samples are a pixel font's");
  command
      ->add_option("--variants", options.variants,
                   "How many forms of each character take turns (default: 3 for handwriting, and 1 "
                   "for print)")
      ->check(CLI::Range(1, kMostForms));
  command->add_flag("--join,!--no-join", options.join,
                    "Connect the letters, or leave them apart (default: as the samples do)");
  command->add_option("--family", options.family,
                      "The font's name (default: the output's; an extended font keeps its own)");
  command->add_option("--local-family", options.local_family,
                      "A second name for a new font, in Korean, Chinese or Japanese");
  command->add_option("--copyright", options.copyright,
                      "Your copyright notice, for the font to carry");
  command->add_option("--designer", options.designer, "Your name, as the font's designer");
  for (const Slider& slider : kSliders) {
    command
        ->add_option("--" + std::string(slider.name), options.styling.*slider.value,
                     std::format("{}: {} to {}", slider.meaning, slider.least, slider.most))
        ->capture_default_str();
  }
  command->add_option("--model", given->model, "A model other than the shipped one");
  auto* content = command->add_option("--content", given->content,
                                      "A font to take the shapes from, in place of the library");
  command->add_option("--library", given->library, "A content library other than the shipped one")
      ->excludes(content);
  command->footer(
      "With no --charset, --text or --text-file, the samples' script decides.\n\n"
      "  fewfont generate examples/latin -o Hand.ttf\n"
      "  fewfont generate page.jpg --says \"H O A R a e g n\" -o Hand.ttf\n"
      "  fewfont generate Game.ttf --text-file strings.txt -o GameFull.ttf\n"
      "  fewfont generate draft.otf --charset hangul-2350 --family \"My Face\" -o MyFace.ttf");
  command->callback([given] {
    try {
      run(*given);
    } catch (const OptionError& error) {
      if (error.option() == "--content" && !given->content.empty()) throw;
      throw Error(std::format("{}; {}", error.what(), error.remedy()));
    }
  });
}

}  // namespace fewfont
