#include <format>
#include <future>
#include <iostream>

#include "commands.h"
#include "core/font/pack.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/misread.h"
#include "input/read_samples.h"
#include "outputs.h"
#include "pipeline/extend.h"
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
  Outputs outputs;
  GenerateOptions options;
};

bool is_shipped(const Path& model) {
  std::error_code missing;
  return std::filesystem::equivalent(model, shipped_model(), missing);
}

void report(std::span<const std::string> notes) {
  for (const std::string& note : notes) std::cerr << "fewfont: " << note << '\n';
}

Samples read_and_report(const Arguments& given, std::span<const Path> files,
                        std::span<const Face> library) try {
  std::vector<std::u32string> says;
  for (const std::string& text : given.says) says.push_back(from_utf8(text));
  Samples samples = read_samples(files, library, says);
  report(samples.notes);
  return samples;
} catch (const Misread& misread) {
  const Path picture = Path(given.outputs.font).replace_extension().concat(kFoundSuffix);
  try {
    check_output(picture, files);
    write_file(picture, misread.png());
  } catch (const Error& error) {
    throw Error(std::string(misread.what()) + "; " + error.what());
  }
  throw Error(std::string(misread.what()) + "; " + picture.string() + " shows them numbered");
}

void write_extended(const Arguments& given, const Resources& resources, Samples samples) {
  const Outputs& outputs = given.outputs;
  if (!outputs.local_family.empty())
    throw Error("--local-family names a new font, and this one is extended; add --no-extend");
  const Extended font =
      extend(resources, std::move(samples), given.options, format_of(outputs.font), progress_bar());
  outputs.write_extended(font.draft, font.bytes);
  report(font.notes);
  std::cout << std::format("Wrote {}: \"{}\", with {} character{} added\n", outputs.font.string(),
                           font.draft.family, font.added, font.added == 1 ? "" : "s");
}

void run(Arguments& given) {
  GenerateOptions& options = given.options;
  const std::vector<Path> files = sample_files(given.samples);
  given.outputs.check(files);
  given.outputs.check(given.texts.files);
  given.outputs.check(std::array{given.model, given.library, given.content});
  options.text = given.texts.read();
  if (options.text && options.charsets.empty() && std::ranges::none_of(*options.text, has_ink))
    throw Error("the text has no character to draw");
  auto loading = std::async(std::launch::async, [&] { return Model(given.model); });
  std::vector<Face> library = read_pack(given.library);
  Samples samples = read_and_report(given, files, library);
  if (!given.content.empty()) library = read_content(given.content, samples, options);
  const Model model = loading.get();
  Resources resources{model, library};
  if (!given.content.empty()) {
    resources.library_name = given.content.string();
    resources.open_font_licence = is_shipped(given.model);
  }
  if (is_extended(samples, options, format_of(given.outputs.font)))
    return write_extended(given, resources, std::move(samples));
  if (options.family.empty()) options.family = given.outputs.font.stem().string();
  given.outputs.write(generate(resources, std::move(samples), options, progress_bar()));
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
  given->outputs.add_options(*command);
  command->add_option("--charset", options.charsets, "A set of characters to make; repeatable")
      ->check(CLI::IsMember(charset_names()))
      ->allow_extra_args(false);
  given->texts.add_options(*command, "to make");
  command
      ->add_option("--says", given->says,
                   "What a page of writing says, in reading order; once for each page")
      ->allow_extra_args(false);
  command->add_flag("--extend,!--no-extend", options.extend,
                    "Add to the sample font, or build a new font from its glyphs (default: add if "
                    "it has 100 inked characters or more)");
  command->add_option("--family", options.family,
                      "The font's name (default: the output's; an extended font keeps its own)");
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
  command->callback([given] { run(*given); });
}

}  // namespace fewfont
