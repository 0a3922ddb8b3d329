#include <future>

#include "commands.h"
#include "dataset/pack.h"
#include "outputs.h"
#include "pipeline/generate.h"
#include "progress_bar.h"
#include "samples/samples.h"
#include "text/charsets.h"
#include "text/unicode.h"
#include "text_files.h"

namespace fewfont {
namespace {

struct Arguments {
  std::vector<Path> samples, text_files;
  std::vector<std::string> texts;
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

void run(Arguments& given) {
  GenerateOptions& options = given.options;
  const std::vector<Path> files = sample_files(given.samples);
  given.outputs.check(files);
  given.outputs.check(given.text_files);
  given.outputs.check(std::array{given.model, given.library, given.content});
  if (!given.texts.empty() || !given.text_files.empty()) {
    std::u32string text = read_text_files(given.text_files);
    for (const std::string& more : given.texts) text += from_utf8(more);
    if (options.charsets.empty() && std::ranges::none_of(text, has_ink))
      throw Error("the text has no character to draw");
    options.text = text;
  }
  if (options.family.empty()) options.family = given.outputs.font.stem().string();
  auto loading = std::async(std::launch::async, [&] { return Model(given.model); });
  Samples samples = read_samples(files);
  const std::vector<Face> library = given.content.empty()
                                        ? read_pack(given.library)
                                        : read_content(given.content, samples, options);
  const Model model = loading.get();
  Resources resources{model, library};
  if (!given.content.empty()) {
    resources.library_name = given.content.string();
    resources.open_font_licence = is_shipped(given.model);
  }
  given.outputs.write(generate(resources, std::move(samples), options, progress_bar()));
}

}  // namespace

void add_generate_command(CLI::App& app) {
  const auto given = std::make_shared<Arguments>();
  GenerateOptions& options = given->options;
  CLI::App* command = app.add_subcommand("generate", "Make a font from a few glyphs");
  command
      ->add_option("SAMPLES", given->samples,
                   "A font, pictures named for their characters, or a folder of them")
      ->required();
  given->outputs.add_options(*command);
  command->add_option("--charset", options.charsets, "A set of characters to make; repeatable")
      ->check(CLI::IsMember(charset_names()))
      ->allow_extra_args(false);
  command->add_option("--text", given->texts, "Characters to make")->allow_extra_args(false);
  command->add_option("--text-file", given->text_files, "A text file of characters to make")
      ->allow_extra_args(false);
  command->add_option("--family", options.family, "The font's name (default: the output's)");
  command->add_option("--model", given->model, "A model other than the shipped one");
  auto* content = command->add_option("--content", given->content,
                                      "A font to take the shapes from, in place of the library");
  command->add_option("--library", given->library, "A content library other than the shipped one")
      ->excludes(content);
  command->footer(
      "With no --charset, --text or --text-file, the samples' script decides.\n\n"
      "  fewfont generate examples/latin -o Hand.ttf\n"
      "  fewfont generate draft.otf --charset hangul-2350 --family \"My Face\" -o MyFace.ttf");
  command->callback([given] { run(*given); });
}

}  // namespace fewfont
