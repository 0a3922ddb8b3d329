// The input is a font, which is extended and renamed in its own kind of outlines and in the other.
#include "core/base/error.h"
#include "output/extending/extension.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using fewfont::FontFormat;
  const fewfont::FontFile font("in", std::string(data, data + size));
  const fewfont::Outline wedge = {{{{0, 0}}, {{300, 900}, false}, {{600, 0}}}};
  fewfont::DraftFont additions;
  additions.glyphs = {
      {U' ', {}, 250}, {U'A', wedge, 600}, {U'한', wedge, 900}, {U'𠀀', wedge, 900}};
  additions.family = "Other";
  additions.terms.copyright = "A notice";
  const bool is_cff = font.has_table("CFF ");
  extended(font, additions, is_cff ? FontFormat::kOpenType : FontFormat::kTrueType);
  extended(font, additions, is_cff ? FontFormat::kTrueType : FontFormat::kOpenType);
  return 0;
} catch (const fewfont::Error&) {
  return 0;
}
