// Hairlines, outlines, shadows, stencils and dots, which are too fine for the model; and the centre
// lines they rest on.
#include <numbers>

#include "core/geometry/centre_lines.h"
#include "core/geometry/field_frame.h"
#include "core/geometry/measures.h"
#include "core/tracing/trace.h"
#include "pipeline/make_font.h"
#include "pipeline/resource_files.h"
#include "studio/project/strokes.h"
#include "support/drafts.h"
#include "support/specimens.h"
#include "synthesis/effects/effect.h"

namespace fewfont {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::u32string_view kSamples = U"HOARaegn";

TEST(CentreLines, OfARingIsItsMiddleCircle) {
  const std::vector<CentreLine> lines =
      centre_lines({circle({0, 0}, 110), reversed(circle({0, 0}, 90))}, 3);
  ASSERT_EQ(lines.size(), 1);
  EXPECT_EQ(lines[0].front().at, lines[0].back().at);
  for (const auto& [at, depth] : lines[0]) {
    EXPECT_NEAR(length(at), 100, 0.6);
    EXPECT_NEAR(depth, 10, 0.6);
  }
}

TEST(CentreLines, RunStraightIntoJunctionsAndCorners) {
  // A stem on x = 0, with arms on y = 0 and y = 200.
  const Outline f =
      without_overlaps({rectangle({-10, -200}, {10, 210}), rectangle({0, 190}, {200, 210}),
                        rectangle({0, -10}, {150, 10})});
  const std::vector<CentreLine> lines = centre_lines(f, 3);
  EXPECT_EQ(lines.size(), 4);
  for (const CentreLine& line : lines) {
    for (const auto& [at, depth] : line)
      EXPECT_LT(std::min({std::abs(at.x), std::abs(at.y), std::abs(at.y - 200)}), 1);
  }
}

/// The letters of a sans, each changed by a function of its outline, in an em of 1000.
std::vector<Glyph> restyled(const char* name,
                            const std::function<Outline(const Outline&)>& change) {
  const Face& face = library_face(name);
  const float scale = 1000 / face.info().units_per_em;
  std::vector<Glyph> glyphs;
  for (const char32_t c : kSamples) {
    const Glyph glyph = face.glyph(c);
    glyphs.push_back(
        {c, change(transformed(glyph.outline, Transform::scaling(scale))), glyph.advance * scale});
  }
  return glyphs;
}

/// The ink whose depth `keep` gives a positive value for.
Outline by_depth(const Outline& outline, const std::function<float(float)>& keep) {
  const FieldFrame frame(outline, Transform::scaling(0.5F), 2);
  Field field = frame.field(outline, 60);
  for (float& value : field.values) value = keep(2 * value) / 2;
  return transformed(trace(field), frame.to_pixels.inverse());
}

Outline with_pen(const Outline& outline, float width) {
  Drawing drawing;
  for (const CentreLine& line : centre_lines(outline, 8)) {
    Stroke& stroke = drawing.emplace_back();
    for (const CentrePoint& point : line) stroke.push_back({point.at});
  }
  return outline_of(drawing, width);
}

DraftFont made_from(std::vector<Glyph> glyphs, const std::u32string& characters) {
  static const Model model = read_model(shipped_model());
  Typeface typeface({model, library()}, {std::move(glyphs), SampleFont{.units_per_em = 1000}});
  return preview_font(typeface, characters, {});
}

TEST(Effects, HairlinesComeOutWholeAndAsThin) {
  const auto thinnest = [](const Outline& outline) { return with_pen(outline, kThinnestPen); };
  const DraftFont font = made_from(restyled("Roboto", thinnest), U"Jumbkw25i한글똠");
  for (const auto& [c, topology] : std::map<char32_t, Topology>{{'J', {1, 0}},
                                                                {'u', {1, 0}},
                                                                {'m', {1, 0}},
                                                                {'b', {1, 1}},
                                                                {'k', {1, 0}},
                                                                {'w', {1, 0}},
                                                                {'2', {1, 0}},
                                                                {'5', {1, 0}},
                                                                {'i', {2, 0}}}) {
    EXPECT_EQ(topology_of(font.find(c)->outline), topology) << static_cast<char>(c);
    EXPECT_NEAR(stroke_width(font.find(c)->outline), kThinnestPen, 1.5) << static_cast<char>(c);
  }
  for (const auto& [c, most_pieces] : std::map<char32_t, int>{{U'한', 5}, {U'글', 3}, {U'똠', 4}}) {
    EXPECT_LE(topology_of(font.find(c)->outline).pieces, most_pieces);
    EXPECT_GT(perimeter(font.find(c)->outline), 4500);
  }
}

TEST(Effects, ThinLettersGiveSyllablesOfOneEvenStroke) {
  const auto thin = [](const Outline& outline) { return with_pen(outline, 24); };
  const std::vector<Glyph> samples = restyled("Roboto", thin);
  EXPECT_EQ(effect_of(samples, library(), kLatin), nullptr);
  const DraftFont font = made_from(samples, U"햏좋繁");
  for (const char32_t c : std::u32string_view(U"햏좋繁"))
    EXPECT_NEAR(stroke_width(font.find(c)->outline), 24, 2);
  EXPECT_GE(topology_of(font.find(U'햏')->outline).holes, 2);
}

TEST(Effects, OutlinedLettersComeOutOutlined) {
  constexpr float kWall = 14;
  const auto outlined = [](const Outline& outline) {
    return by_depth(outline, [](float depth) { return kWall / 2 - std::abs(depth - kWall / 2); });
  };
  const DraftFont font = made_from(restyled("Roboto", outlined), U"Tukb");
  for (const char32_t c : std::u32string(U"Tukb")) {
    const int edges = c == 'b' ? 2 : 1;
    EXPECT_EQ(topology_of(font.find(c)->outline), (Topology{edges, edges})) << static_cast<char>(c);
    EXPECT_NEAR(stroke_width(font.find(c)->outline), kWall, 2);
  }
  EXPECT_THAT(font.notes, testing::Not(Contains(HasSubstr("solid"))));
}

/// The letter with its copies along a shadow that falls to the lower right, grown by `margin`.
Field with_shadow(const Outline& letter, const FieldFrame& frame, float margin) {
  Field all = frame.field(letter, 30);
  for (int step = 1; step <= 50; ++step) {
    const Field copy =
        frame.field(transformed(letter, Transform::shifting(Point{1, -1} * step)), 30);
    for (std::size_t i = 0; i < all.values.size(); ++i)
      all.values[i] = std::max(all.values[i], copy.values[i]);
  }
  for (float& value : all.values) value += margin;
  return all;
}

TEST(Effects, ShadowsFallTheSameWayFromHollowAndSolidLetters) {
  for (const bool is_hollow : {true, false}) {
    const auto shadowed = [&](const Outline& letter) {
      const FieldFrame frame(letter, Transform::scaling(0.25F), 20);
      const Field own = frame.field(letter, 30);
      Field ink = with_shadow(letter, frame, is_hollow ? 3 : 0);
      for (std::size_t i = 0; i < ink.values.size(); ++i) {
        ink.values[i] = std::min(ink.values[i], -own.values[i] - (is_hollow ? 0 : 7));
        if (!is_hollow) ink.values[i] = std::max(ink.values[i], own.values[i]);
      }
      return transformed(trace(ink), frame.to_pixels.inverse());
    };
    Outline t = made_from(restyled("Roboto", shadowed), U"T").find('T')->outline;
    ASSERT_EQ(topology_of(t).holes, is_hollow ? 1 : 0);
    const Box all = bounds(t);
    const Box letter = bounds({std::ranges::max(t, {}, [&](const Contour& contour) {
      return (is_hollow ? -1 : 1) * area(Outline{contour});
    })});
    const float wall = is_hollow ? 12 : 0;
    EXPECT_NEAR(all.right - letter.right, 50 + wall, 8);
    EXPECT_NEAR(letter.bottom - all.bottom, 50 + wall, 8);
    EXPECT_NEAR(all.top - letter.top, wall, 5);
  }
}

TEST(Effects, StencilsGetSlitsBesideStemsAndThroughCounters) {
  const auto slit = [](const Outline& outline) {
    const FieldFrame frame(outline, Transform::scaling(0.25F), 2);
    Field field = frame.field(outline, 5);
    for (int y = 0; y < field.height; ++y) {
      for (int x = 0; x < field.width; ++x)
        field.at(x, y) = std::min(field.at(x, y), std::abs(x - field.width / 2.0F) - 2.5F);
    }
    return transformed(trace(field), frame.to_pixels.inverse());
  };
  const DraftFont font = made_from(restyled("Roboto", slit), U"BDho8");
  for (const Glyph& glyph : font.glyphs) {
    const Topology found = topology_of(glyph.outline);
    EXPECT_EQ(found.holes, 0) << static_cast<char>(glyph.character);
    EXPECT_EQ(found.pieces > 1, !glyph.outline.empty()) << static_cast<char>(glyph.character);
  }
  EXPECT_EQ(topology_of(font.find('D')->outline).pieces, 2);
}

TEST(Effects, APatternThatCannotBeImitatedGivesSolidLettersAndANote) {
  const auto grooved = [](const Outline& outline) {
    return by_depth(outline, [](float depth) { return std::min(depth, std::abs(depth - 22) - 8); });
  };
  const DraftFont font = made_from(restyled("Alpha Slab One Regular", grooved), U"Tu");
  EXPECT_EQ(topology_of(font.find('T')->outline), (Topology{1, 0}));
  EXPECT_THAT(font.notes, Contains(HasSubstr("new glyphs are solid")));
}

TEST(Effects, DottedLettersGetTheSameDotsEvenlySpaced) {
  constexpr float kPitch = 40;
  const auto dotted = [](const Outline& outline) {
    Outline dots;
    Polygon centres;
    for (const CentreLine& line : centre_lines(outline, 3)) {
      for (const CentrePoint& point : line) {
        if (std::ranges::any_of(centres, [&](Point at) { return length(at - point.at) < kPitch; }))
          continue;
        centres.push_back(point.at);
        dots.push_back(circle(point.at, 12));
      }
    }
    return dots;
  };
  const Outline t = made_from(restyled("Roboto", dotted), U"T").find('T')->outline;
  const Box box = bounds(t);
  EXPECT_NEAR(t.size(), (box.width() + box.height()) / kPitch, 3);
  for (const Contour& dot : t) EXPECT_NEAR(area(Outline{dot}), std::numbers::pi * 12 * 12, 40);
}

TEST(Effects, AFewLoopedOrPartedLettersAreNoOutlineOrStencil) {
  for (const char* name : {"Great Vibes Regular", "Dancing Script Regular"})
    EXPECT_EQ(effect_of(glyphs_of(name, U"l"), library(), kLatin), nullptr) << name;
  const Outline parted = {rectangle({0, 0}, {80, 700}), rectangle({110, 310}, {400, 390})};
  const std::vector<Glyph> open = {{'E', parted, 500}, {'F', parted, 500}, {'K', parted, 500}};
  EXPECT_EQ(effect_of(open, library(), kLatin), nullptr);
}

TEST(Effects, OrdinaryFacesHaveNone) {
  std::vector<std::string> found;
  for (const Face& face : library()) {
    std::vector<Glyph> samples;
    for (const char32_t c : characters_in(face, kSamples)) samples.push_back(face.glyph(c));
    if (effect_of(samples, library(), kLatin)) found.push_back(face.info().name);
  }
  EXPECT_THAT(found, testing::UnorderedElementsAre("CooperHewitt-Thin", "IBM Plex Serif Thin",
                                                   "Libertinus Keyboard Regular"));
}

}  // namespace

}  // namespace fewfont
