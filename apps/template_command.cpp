#include <iostream>

#include "commands.h"
#include "core/text/charsets.h"
#include "input/template/characters.h"
#include "input/template/printing.h"
#include "output/checksum.h"
#include "platform/outputs.h"
#include "platform/pack_file.h"
#include "text_files.h"

namespace fewfont {
namespace {

struct Arguments {
  Path output;
  std::vector<std::string> charsets;
  Texts texts;
  std::string paper = "a4";
  std::size_t pages = 1;
  std::size_t repeats = 1;
};

void run(Arguments& given) {
  if (suffix_of(given.output) != ".pdf") throw Error(given.output, "the name must end in .pdf");
  OutputCheck outputs;
  outputs.add_inputs(given.texts.files());
  // On a tablet, people write in the PDF itself.
  outputs.file(given.output, {"a blank template just as fewfont wrote it", is_as_written});
  const std::optional<std::u32string> text = given.texts.read();
  if (!text && given.charsets.empty()) given.charsets = {"latin-core"};
  const std::vector<std::u32string> pages =
      with_repeats(template_pages(given.charsets, text.value_or(U""), given.pages), given.repeats);
  write_file(given.output, with_checksum(template_pdf(pages, given.paper == "a4" ? kA4 : kLetter,
                                                      read_pack(shipped_library()))));
  std::cout << "Wrote " << given.output.string()
            << ". Print it, fill it in, and give its photo to fewfont generate.\n";
}

}  // namespace

void add_template_command(CLI::App& app) {
  const auto given = std::make_shared<Arguments>();
  CLI::App* command = app.add_subcommand("template", "Make a sheet to write samples on");
  command->add_option("-o,--output", given->output, "The PDF to write")->required();
  command
      ->add_option("--charset", given->charsets,
                   "A set whose most useful characters get a box; repeatable (default: latin-core)")
      ->check(CLI::IsMember(charset_names()))
      ->allow_extra_args(false);
  given->texts.add_options(*command, "to give a box each");
  command->add_option("--pages", given->pages, "More pages give a closer likeness; try 3")
      ->check(CLI::Range(std::size_t{1}, kMostTemplatePages))
      ->capture_default_str();
  command
      ->add_option("--repeats", given->repeats,
                   "Boxes for each character, whose copies take turns in the font; try 3")
      ->check(CLI::Range(std::size_t{1}, kMostTemplateRepeats))
      ->capture_default_str();
  command->add_option("--paper", given->paper, "The paper size")
      ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case))
      ->capture_default_str();
  command->footer(
      "  fewfont template --charset hangul -o sheet.pdf\n"
      "  fewfont template --text \"Hamburgefonstiv\" --paper letter -o sheet.pdf");
  command->callback([given] { run(*given); });
}

}  // namespace fewfont
