#include "outputs.h"

#include <format>
#include <iostream>

#include "output/formats.h"
#include "output/proof/proof.h"
#include "output/tables/names.h"

namespace fewfont {
namespace {

void write_proof(const Path& proof, const DraftFont& draft) {
  if (proof.empty()) return;
  write_file(proof, proof_bytes(proof, draft));
  std::cout << std::format("Wrote {}: a specimen, with the glyphs to draw next\n", proof.string());
}

}  // namespace

void Outputs::add_options(CLI::App& command) {
  command.add_option("-o,--output", font, "The font to write: .ttf, .otf, .woff2, .ufo or .ufoz")
      ->required()
      ->transform([](std::string name) { return name.erase(name.find_last_not_of('/') + 1); });
  command.add_option(
      "--proof", proof,
      "A specimen page that shows which glyphs to draw next: .html, .svg, .pdf or .png");
  command.add_option("--local-family", local_family,
                     "A second name for a new font, in Korean, Chinese or Japanese");
}

void Outputs::check(std::span<const Path> inputs) const {
  check_font_output(font, inputs);
  if (!proof.empty()) check_proof_output(proof, inputs);
  if (!local_family.empty()) check_local_family(local_family);
}

void Outputs::write(DraftFont draft) const {
  draft.local_family = local_family;
  write_font(font, draft);
  std::cout << std::format("Wrote {}: \"{}\", {} characters\n", font.string(), draft.family,
                           draft.glyphs.size());
  write_proof(proof, draft);
}

void Outputs::write_extended(const DraftFont& draft, std::string_view bytes) const {
  write_file(font, bytes);
  write_proof(proof, draft);
}

}  // namespace fewfont
