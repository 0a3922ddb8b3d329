#include "finishing/joining/joined_hand.h"

#include <numbers>

#include "core/base/median.h"
#include "core/text/letters.h"
#include "finishing/joining/letter_shapes.h"

namespace fewfont {
namespace {

constexpr float kDegree = std::numbers::pi_v<float> / 180;

// For what the samples do not show.
constexpr float kUsualHeight = 0.4F;
constexpr float kUsualAngle = 40 * kDegree;
constexpr float kUsualHighHeight = 0.7F;
constexpr float kUsualGap = 0.25F;

constexpr float kHighestJoin = 0.75F;
constexpr float kLeastStep = 0.2F;     // from the low join up to the high one
constexpr std::size_t kCutLength = 6;  // steps
constexpr float kShortestEntry = 0.05F;
constexpr float kFurthestExtension = 0.25F;

float median_or(std::vector<float> values, float otherwise) {
  return values.empty() ? otherwise : median(std::move(values));
}

bool are_many(std::size_t count, const StrokedLetters& letters) {
  return 3 * count > letters.glyphs.size();
}

std::vector<const LetterSide*> stubs_of(const StrokedLetters& letters, Flank flank, bool is_high) {
  std::vector<const LetterSide*> sides;
  for (std::size_t i = 0; i < letters.strokes.size(); ++i) {
    const LetterSide& side = letters.strokes[i].sides[flank];
    // The bar of a t or the arm of an r does not show where the hand joins.
    if (side.stub.empty() ||
        (is_high && !is_among(joins_like(letters.glyphs[i].character), U"ovwb")))
      continue;
    if (side.is_high == is_high) sides.push_back(&side);
  }
  return sides;
}

std::vector<float> tip_heights(std::span<const LetterSide* const> sides, Flank flank) {
  std::vector<float> heights;
  for (const LetterSide* side : sides) heights.push_back(seen_from(flank, side->stub.back().at).y);
  return heights;
}

/// The stub's point at a height on its way up, or the nearest that is clear of its tip.
std::size_t place_at(const LetterSide& side, float height) {
  std::size_t i = side.lowest;
  while (i + 3 < side.stub.size() && side.stub[i].at.y < height) ++i;
  return i;
}

/// The point that the most exits and entries have in their ink, in x-heights from the origin.
Point meeting_point(const StrokedLetters& letters) {
  constexpr float kStep = 0.02F;
  constexpr float kNear = 0.1F;
  const float size = letters.ductus.x_height;
  std::vector<Clearance> inks;
  for (const Glyph& glyph : letters.glyphs) inks.push_back(clearance_of(glyph, size));
  const Polygon probe(1);
  std::pair<float, Point> best = {0, {0, kUsualHeight}};
  for (int row = 3; row <= 42; ++row) {
    for (int column = -35; column <= 55; ++column) {
      const Point at = Point{static_cast<float>(column), static_cast<float>(row)} * kStep;
      std::array<float, 2> cover = {};
      for (std::size_t i = 0; i < inks.size(); ++i) {
        for (const Flank flank : kFlanks) {
          const Point place = at * size + Point{flank == kExit ? letters.glyphs[i].advance : 0, 0};
          cover[flank] += std::max(0.0F, kNear - inks[i].of(probe, place) / size);
        }
      }
      // Bodies are deep and exits are thin, so it is the exits that tell the place.
      const float merit = cover[kExit] * cover[kExit] * cover[kEntry];
      if (merit > best.first) best = {merit, at};
    }
  }
  return best.second;
}

/// Half way between the ends of the exits and those of the entries, if many letters have both. An
/// exit can always end sooner, but an entry cannot start above where it meets its letter.
float height_by_stubs(const StrokedLetters& letters) {
  constexpr float kLeastClimb = 0.1F;
  float height = median_or(tip_heights(stubs_of(letters, kExit, false), kExit), kUsualHeight);
  const std::vector<const LetterSide*> entries = stubs_of(letters, kEntry, false);
  if (are_many(entries.size(), letters)) {
    std::vector<float> tops;
    for (const LetterSide* side : entries)
      tops.push_back(seen_from(kEntry, side->stub[side->lowest].at).y);
    std::ranges::sort(tops);
    height = std::min((height + median(tip_heights(entries, kEntry))) / 2,
                      tops[tops.size() / 4] - kLeastClimb);
  }
  return std::clamp(height, 0.3F, 0.6F);
}

Join join_at(float height, std::span<const LetterSide* const> exits, const StrokedLetters& letters,
             bool do_meet, float least_angle, float usual_angle) {
  std::vector<float> angles;
  std::vector<float> radii;
  for (const LetterSide* side : exits) {
    const std::size_t i = place_at(*side, height);
    // The end of a stub that was cut from a page is bent and thinned by the cut.
    const std::size_t before = i - std::min(i - side->lowest, do_meet ? 0 : kCutLength);
    const Point way = side->heading(i) + side->heading(before);
    angles.push_back(std::atan2(way.y, way.x));
    radii.push_back(std::min(side->stub[before].depth, side->stub[(before + i) / 2].depth));
  }
  std::vector<float> depths;
  for (const LetterStrokes& strokes : letters.strokes) {
    for (const CentreLine& line : strokes.lines) {
      for (const CentrePoint& point : line) depths.push_back(point.depth);
    }
  }
  const float depth = median_or(std::move(depths), kStrokeStep);
  // A join as steep as the stems would run along them.
  float steepest = std::atan2(1.0F, letters.ductus.slant + 0.45F);
  // Near the baseline a pen has not yet turned far, wherever the stubs happen to end.
  if (!do_meet) steepest = std::min(steepest, (15 + 60 * height) * kDegree);
  const float angle = std::max(std::min(median_or(angles, usual_angle), steepest), least_angle);
  return {
      height,
      {std::cos(angle), std::sin(angle)},
      std::clamp(median_or(radii, 0.8F * depth), 0.3F * depth, (do_meet ? 1.1F : 0.9F) * depth)};
}

/// The upright x at which the stub, drawn on if need be, is at the join's height.
float natural_end(const LetterSide& side, const Join& join, const Ductus& ductus) {
  const Point at = side.stub[place_at(side, join.height)].at;
  const float run = std::max(0.0F, join.height - at.y) / join.direction.y;
  return ductus.upright(at + join.direction * std::min(run, kFurthestExtension));
}

void measure_gaps(JoinedHand& hand, const StrokedLetters& letters, bool do_meet) {
  for (const Flank flank : kFlanks) {
    std::vector<float> stubbed;
    std::vector<float> bare;
    for (std::size_t i = 0; i < letters.glyphs.size(); ++i) {
      const LetterSide& side = letters.strokes[i].sides[flank];
      if (do_meet) {
        (side.stub.empty() ? bare : stubbed)
            .push_back(spaced_end(letters.glyphs[i], flank, hand) - side.edge);
      } else if (!side.stub.empty() && !side.is_high) {
        stubbed.push_back(natural_end(side, hand.low.seen_from(flank), hand.ductus) - side.edge);
      }
    }
    hand.stubbed_gaps[flank] = median_or(stubbed, kUsualGap);
    if (flank == kEntry)
      hand.has_entries =
          are_many(stubbed.size(), letters) && hand.stubbed_gaps[flank] > kShortestEntry;
    const float usual = hand.has_entries ? hand.stubbed_gaps[flank] / 2 : -hand.low.radius;
    hand.bare_gaps[flank] = flank == kExit ? hand.stubbed_gaps[flank] : median_or(bare, usual);
  }
}

}  // namespace

JoinedHand hand_of(const StrokedLetters& letters, bool do_meet) {
  JoinedHand hand{.ductus = letters.ductus, .low = {}, .high = {}};
  const Point meeting = do_meet ? meeting_point(letters) : Point{0, height_by_stubs(letters)};
  hand.origin = hand.ductus.upright(meeting);
  hand.low = join_at(meeting.y, stubs_of(letters, kExit, false), letters, do_meet, 12 * kDegree,
                     kUsualAngle);

  const std::vector<const LetterSide*> high = stubs_of(letters, kExit, true);
  std::vector<float> heights;
  for (const LetterSide* side : high)
    heights.push_back((side->stub[side->lowest].at.y + side->stub.back().at.y) / 2);
  const float height = std::min(median_or(heights, do_meet ? 0 : kUsualHighHeight), kHighestJoin);
  if (height > hand.low.height + kLeastStep) {
    hand.high = join_at(height, high, letters, do_meet, 5 * kDegree, 15 * kDegree);
    hand.high->radius = hand.low.radius;
  }
  measure_gaps(hand, letters, do_meet);
  return hand;
}

float spaced_end(const Glyph& glyph, Flank flank, const JoinedHand& hand) {
  const float x = hand.origin + (flank == kExit ? glyph.advance / hand.ductus.x_height : 0);
  return hand.ductus.upright(seen_from(flank, {x, 0}));
}

}  // namespace fewfont
