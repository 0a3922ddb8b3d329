#include "outputs.h"

#include <format>
#include <iostream>

#include "base/error.h"
#include "font_writer/truetype.h"

namespace fewfont {

void Outputs::add_options(CLI::App& command) {
  command.add_option("-o,--output", font, "The TrueType font to write")->required();
}

void Outputs::check(std::span<const Path> inputs) const {
  if (suffix_of(font) != ".ttf") throw Error(font, "the output's name must end in .ttf");
  check_output(font, inputs);
}

void Outputs::write(const DraftFont& draft) const {
  write_file(font, to_truetype(draft));
  std::cout << std::format("Wrote {}: \"{}\", {} characters\n", font.string(), draft.family,
                           draft.glyphs.size());
}

}  // namespace fewfont
