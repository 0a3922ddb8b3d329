// From samples to glyphs: the consensus of faces, the choice of samples, and the guard.
#include "pipeline/drawing.h"

#include "geometry/pulls.h"
#include "pipeline/guard.h"
#include "support/specimens.h"
#include "text/charsets.h"
#include "tracing/topology.h"

namespace fewfont {
namespace {

const Model& model() {
  static const Model shipped(in_project("models/model.safetensors"));
  return shipped;
}

Field field_of(const Outline& outline) {
  return distance_field(outline, kFrameSize, kFrameSize, kFieldReach);
}

/// A library face as an unknown style, with a library that lacks it.
struct Stranger {
  Stranger(std::string_view name, std::u32string_view characters) : face(library_face(name)) {
    std::ranges::copy_if(library(), std::back_inserter(others), [&](const Face& other) {
      return !same_family(other.info().family, face.info().family);
    });
    for (const char32_t c : characters) samples.push_back(face.glyph(c));
  }

  float likeness(const std::u32string& characters) const {
    float sum = 0;
    for (const Glyph& glyph : Scribe(model(), others, samples).draw(characters, {}).glyphs)
      sum += shared_shape(glyph.outline, face.glyph(glyph.character).outline);
    return sum / characters.size();
  }

  const Face& face;
  std::vector<Face> others;
  std::vector<Glyph> samples;
};

TEST(Pulls, BringAShapeOntoAnother) {
  const auto ring = [](Point centre) {
    return field_of({circle(centre, 30), reversed(circle(centre, 24))});
  };
  const Field from = ring({64, 64});
  const Field to = ring({66, 62.5F});
  const std::vector<Pull> pulls = pulled(edge_of(from), to, {});
  EXPECT_LT(shared_ink(from, to), 0.62);
  EXPECT_GT(shared_ink(warped(from, warp_by(pulls, kFrameSize)), to), 0.88);
  EXPECT_LT(agreement(pulls), 0.6);
  EXPECT_GT(agreement(pulled(edge_of(from), to, Transform::shifting({2, -1.5F}))), 0.98);
}

TEST(Guard, BringsBackALostStrokeAndLeavesASoundGlyphAlone) {
  const Contour stem = rectangle({80, 20}, {86, 110});
  const Field sketch = field_of({stem, rectangle({30, 60}, {60, 66})});
  Field painted = field_of({stem});
  const Guard guard(sketch, U'어', false);
  EXPECT_FALSE(guard.accepts(painted));
  guard.mend(painted);
  EXPECT_GT(painted.at(45, 63), 0);

  const Field bolder = field_of({rectangle({79, 20}, {88, 110}), rectangle({30, 59}, {59, 68})});
  painted = bolder;
  guard.mend(painted);
  EXPECT_EQ(painted.values, bolder.values);
}

TEST(Guard, DoesNotLetAQBecomeAnO) {
  const Outline ring = {circle({64, 64}, 32), reversed(circle({64, 64}, 26))};
  Field sketch = field_of({rectangle({61, 14}, {67, 34})});
  const Field painted = field_of(ring);
  std::ranges::transform(sketch.values, painted.values, sketch.values.begin(), std::ranges::max);
  EXPECT_FALSE(Guard(sketch, 'Q', false).accepts(painted));
}

TEST(Guard, MendsABrokenLetterUnlessTheSamplesAreBrokenToo) {
  const Field sketch = field_of({rectangle({60, 30}, {68, 100})});
  for (const bool samples_whole : {true, false}) {
    Field painted = field_of({rectangle({60, 30}, {68, 63}), rectangle({60, 67}, {68, 100})});
    Guard(sketch, 'l', !samples_whole).mend(painted);
    EXPECT_EQ(topology_of(painted).pieces, samples_whole ? 1 : 2);
  }
}

TEST(Scribe, DrawsAGlyphAlikeWhateverElseIsAskedFor) {
  const Stranger style("Gaegu Regular", U"가노뤄밥숲의짧훤");
  const Drawn alone = Scribe(model(), style.others, style.samples).draw(U"닭", {});
  Scribe scribe(model(), style.others, style.samples);
  scribe.draw(U"A똠", {});
  EXPECT_EQ(scribe.draw(U"닭한글", {}).glyphs[0].outline, alone.glyphs[0].outline);
  EXPECT_NE(scribe.draw(U"닭", {}, 1).glyphs[0].outline, alone.glyphs[0].outline);
}

TEST(Scribe, DrawsAccentsOfALatinSizeFromKoreanSamples) {
  const Stranger style("Gowun Dodum Regular", U"가노뤄밥숲의짧훤");
  const Drawn drawn = Scribe(model(), style.others, style.samples).draw(U"H\u030C", {});
  EXPECT_LT(bounds(drawn.glyphs.back().outline).height(),
            0.3 * bounds(drawn.glyphs.front().outline).height());
}

TEST(Scribe, ReusesTheJamoOfManySamples) {
  const std::u32string common = charset("hangul-2350");
  std::u32string few;
  std::u32string many;
  std::u32string wanted;
  for (std::size_t i = 0; i < common.size(); ++i) {
    if (i % 200 == 0) few += common[i];
    if (i % 10 == 0) many += common[i];
    if (i % 90 == 45) wanted += common[i];
  }
  EXPECT_GT(Stranger("Nanum Pen Script", many).likeness(wanted),
            Stranger("Nanum Pen Script", few).likeness(wanted) + 0.03);
}

}  // namespace
}  // namespace fewfont
