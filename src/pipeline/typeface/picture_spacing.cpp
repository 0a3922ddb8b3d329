#include "pipeline/typeface/picture_spacing.h"

#include "finishing/spacing/spacing.h"
#include "synthesis/library/fitted_face.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

constexpr std::size_t kReferenceGlyphs = 8;
/// How many of the nearest faces the bearings are a median of. It takes several, since one may be a
/// script whose letters join.
constexpr std::size_t kNearestFaces = 7;

}  // namespace

void space_pictures(std::span<Glyph> glyphs, std::span<const Face> library) {
  for (const Script script : kScripts) {
    std::vector<Glyph*> own;
    for (Glyph& glyph : glyphs) {
      if (script_of(glyph.character) == script) own.push_back(&glyph);
    }
    if (own.empty()) continue;
    const std::vector<Glyph> references =
        reference_glyphs(glyphs, library, script, kReferenceGlyphs);
    const std::vector<Candidate> ranked = rank_faces(library, references, false);
    std::vector<FittedFace> nearest;
    for (const Candidate& c : std::span(ranked).first(std::min(ranked.size(), kNearestFaces))) {
      nearest.emplace_back(*c.face, glyphs_in(*c.face, references), c.match.slant);
    }
    for (Glyph* glyph : own) {
      std::vector<Glyph> models;
      for (const FittedFace& fitted : nearest) {
        if (fitted.face().has(glyph->character)) models.push_back(fitted.glyph(glyph->character));
      }
      space_like(*glyph, models);
    }
    if (script == kHan) give_common_advance(own);
  }
  even_out(glyphs);
}

}  // namespace fewfont
