// The input is a dataset or a content library, whose glyphs are then used as both of those use
// them.
#include "core/font/pack.h"
#include "core/geometry/descriptor.h"
#include "synthesis/library/fitted_face.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace fewfont;
  constexpr std::size_t kMostGlyphs = 3;
  const std::vector<Face> faces = unpack("in", in_memory(std::string(data, data + size)));
  if (pack(unpack("in", in_memory(pack(faces)))) != pack(faces)) std::abort();
  for (const Face& face : faces) {
    for (const char32_t c : face.characters().substr(0, kMostGlyphs)) {
      const Glyph glyph = face.glyph(c);
      describe(glyph.outline);
      FittedFace(face, {&glyph, 1}, 0).paired(face.glyph(face.characters().front()));
    }
  }
  return 0;
} catch (const fewfont::Error&) {
  return 0;
}
