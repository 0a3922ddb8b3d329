#include "studio/project/reading_json.h"

namespace fewfont {
namespace {

void require(bool is_sound) {
  if (!is_sound) throw Error("it is cut off or damaged");
}

Json glyphs_json(std::span<const Glyph> glyphs) {
  Json entries = Json::array();
  for (const Glyph& glyph : glyphs) {
    Json contours = Json::array();
    for (const Contour& contour : glyph.outline) {
      Json& nodes = contours.emplace_back(Json::array());
      for (const auto& [at, on_curve] : contour) nodes.push_back({at.x, at.y, on_curve ? 1 : 0});
    }
    entries.push_back(
        {{"code", glyph.character}, {"contours", contours}, {"advance", glyph.advance}});
  }
  return entries;
}

std::vector<Glyph> glyphs_from(const Json& entries) {
  std::vector<Glyph> glyphs;
  for (const Json& entry : entries) {
    Glyph& glyph = glyphs.emplace_back(Glyph{entry.at("code"), {}, entry.value("advance", 0.0F)});
    for (const Json& nodes : entry.at("contours")) {
      Contour& contour = glyph.outline.emplace_back();
      for (const Json& node : nodes) {
        contour.push_back({{node.at(0), node.at(1)}, node.at(2) != 0});
        require(std::isfinite(length(contour.back().at)));
      }
      require(!contour.empty());
    }
    require(is_scalar_value(glyph.character) && bounds(glyph.outline).height() > 0 &&
            std::isfinite(glyph.advance));
  }
  return glyphs;
}

}  // namespace

Json reading_json(const Samples& samples) {
  Json stored = {{"glyphs", glyphs_json(samples.glyphs)},
                 {"repeats", glyphs_json(samples.repeats)},
                 {"notes", samples.notes}};
  if (const std::optional<SampleWriting>& writing = samples.writing)
    stored["writing"] = {{"space", writing->space_advance}, {"joined", writing->is_joined}};
  return stored;
}

Samples reading_from(const Json& stored) {
  Samples samples{glyphs_from(stored.at("glyphs")),
                  {},
                  stored.at("notes"),
                  glyphs_from(stored.value("repeats", Json::array()))};
  if (stored.contains("writing")) {
    samples.writing = {stored["writing"].at("space"), stored["writing"].at("joined")};
    require(std::isfinite(samples.writing->space_advance));
  }
  return samples;
}

}  // namespace fewfont
