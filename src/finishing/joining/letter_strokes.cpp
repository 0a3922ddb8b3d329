#include "finishing/joining/letter_strokes.h"

#include <map>
#include <optional>
#include <ranges>

#include "core/geometry/field_frame.h"
#include "core/text/letters.h"
#include "finishing/joining/letter_shapes.h"

namespace fewfont {
namespace {

constexpr float kRow = 0.05F;
constexpr float kLowestTip = -0.2F;
constexpr float kHighestTip = 1.25F;
constexpr float kHighStub = 0.5F;
constexpr float kShortestStub = 0.07F;
constexpr float kLongestStub = 1.8F;
/// How far a stub's tip may stay behind the rest of the letter, as a c's lower end does.
constexpr float kMostSetBack = 0.35F;
constexpr float kLeastHump = 0.12F;
constexpr float kLongestSpeck = 0.45F;
constexpr float kArm = 0.3F;              // of an r's stub, what belongs to the letter
constexpr std::size_t kHeadingSteps = 2;  // on each side of a point

CentreLine at_equal_steps(const CentreLine& line, float scale) {
  const auto scaled = [&](const CentrePoint& p) {
    return CentrePoint{p.at * scale, p.depth * scale};
  };
  CentreLine even = {scaled(line.front())};
  float next = kStrokeStep;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const CentrePoint from = scaled(line[i - 1]);
    const CentrePoint to = scaled(line[i]);
    const float span = length(to.at - from.at);
    while (next < span) {
      even.push_back(
          {lerp(from.at, to.at, next / span), std::lerp(from.depth, to.depth, next / span)});
      next += kStrokeStep;
    }
    next -= span;
  }
  if (even.size() > 1 && next > kStrokeStep / 2) even.pop_back();
  even.push_back(scaled(line.back()));
  return even;
}

Point heading_of(const CentreLine& line, std::size_t i) {
  const std::size_t last = std::min(i + kHeadingSteps, line.size() - 1);
  return unit(line[last].at - line[last - std::min(last, 2 * kHeadingSteps)].at);
}

class SideFinder {
 public:
  SideFinder(std::vector<CentreLine> lines, Flank flank, char32_t letter, const Ductus& ductus)
      : lines_(std::move(lines)), flank_(flank), letter_(joins_like(letter)), ductus_(ductus) {
    for (CentreLine& line : lines_) {
      for (CentrePoint& point : line) {
        point.at = seen_from(flank, point.at);
        if (point.at.y > 0.1F && point.at.y < 0.9F)
          outermost_ = std::max(outermost_, ductus.upright(point.at));
      }
    }
  }

  LetterSide side() const {
    LetterSide best;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      for (const bool is_at_back : {false, true}) {
        LetterSide side = stub_at(line, is_at_back);
        if (is_stub(side) && (best.stub.empty() || merit(side) > merit(best)))
          best = std::move(side);
      }
    }
    best.is_high = flank_ == kExit && leaves_high(best);
    add_body(best);
    return best;
  }

 private:
  bool is(std::u32string_view letters) const { return is_among(letter_, letters); }
  Point upright(Point direction) const { return unit({ductus_.upright(direction), direction.y}); }

  int ends_at(Point end) const {
    int ends = 0;
    for (const CentreLine& line : lines_)
      ends += static_cast<int>(line.front().at == end) + static_cast<int>(line.back().at == end);
    return ends;
  }

  /// A dot, or a scrap of a neighbour or of a broken stroke.
  bool is_speck(const CentreLine& line) const {
    const int own = line.front().at == line.back().at ? 2 : 1;
    return lines_.size() > 1 && line.size() * kStrokeStep < kLongestSpeck &&
           ends_at(line.front().at) == own && ends_at(line.back().at) == own;
  }

  /// From a free end back to a junction, or to where the line comes down as a stem.
  LetterSide stub_at(std::size_t index, bool is_at_back) const {
    CentreLine line = lines_[index];
    if (!is_at_back) std::ranges::reverse(line);
    if (ends_at(line.back().at) > 1 || is_speck(line)) return {};
    // The right arm of a v is no stub, though it may end in one.
    const bool has_arm = flank_ == kExit && is(U"vw");
    std::size_t root = line.size() - 1;
    float valley = line.back().at.y;
    float crest = valley;
    for (; root > 0 && (line.size() - root) * kStrokeStep < kLongestStub; --root) {
      const Point way = upright(heading_of(line, root - 1));
      const float y = line[root - 1].at.y;
      if (way.x < (way.y < 0 ? 0.4F : -0.25F) || y < -0.45F || y > kHighestTip) break;
      // Nor does it go on over a hump, which in a flat hand may be the whole of an i.
      if (way.y > 0 && crest > valley + kLeastHump) break;
      crest = y < valley ? y : std::max(crest, y);
      valley = std::min(valley, y);
    }
    if (has_arm && line[root].at.y < 0.35F) {
      root = line.size() - 1;
      while (root > 0 && upright(heading_of(line, root - 1)).x > 0.8F) --root;
    }
    LetterSide side{.stub = {line.begin() + static_cast<std::ptrdiff_t>(root), line.end()},
                    .line = index,
                    .is_at_back = is_at_back,
                    .body = {}};
    const auto height = [](const CentrePoint& point) { return point.at.y; };
    side.lowest = std::ranges::min_element(side.stub, {}, height) - side.stub.begin();
    return side;
  }

  bool is_stub(const LetterSide& side) const {
    if (side.stub.size() * kStrokeStep < kShortestStub + kStrokeStep) return false;
    const Point tip = side.stub.back().at;
    const Point way = upright(side.heading(side.stub.size() - 1));
    if (tip.y < kLowestTip || tip.y > kHighestTip ||
        ductus_.upright(tip) < outermost_ - kMostSetBack)
      return false;
    // A hook may end upright. Another upright end is a stem's.
    const float run = ductus_.upright(tip - side.stub.front().at);
    const bool is_hook = way.y > 0 && tip.y < 0.85F && run > 0.12F;
    if (!is_hook && !is_lead_in(side, way, run) && way.x < (tip.y > 0.85F ? 0.6F : 0.35F))
      return false;
    if (flank_ == kEntry) return is(U"tf") ? tip.y > 0.3F : !is(U"s") || way.y > 0.1F;
    return is(U"ovwbrft") || (tip.y < 0.85F && side.stub[side.lowest].at.y < kHighStub);
  }

  /// It may be almost as steep as a stem, but the letter does not stand on it.
  bool is_lead_in(const LetterSide& side, Point way, float run) const {
    if (flank_ == kExit || way.y < 0 || way.x < 0.15F || run < (is(U"fhkmnprx") ? 0.2F : 0.06F))
      return false;
    const float behind = ductus_.upright(side.stub.back().at) - 0.3F;
    return std::ranges::any_of(lines_ | std::views::join, [&](const CentrePoint& point) {
      return point.at.y > 0.7F && ductus_.upright(point.at) < behind;
    });
  }

  bool leaves_high(const LetterSide& side) const {
    if (side.stub.empty()) return is(U"orvw");
    const float dip = side.stub[side.lowest].at.y;
    return dip > kHighStub || (is(U"ovwbr") && dip > 0.3F && side.stub.back().at.y > 0.7F);
  }

  /// Of two stubs the lower is taken, where the upper is a terminal or a bar.
  float merit(const LetterSide& side) const {
    const bool takes_lower = flank_ == kExit ? !is(U"ovwbr") : is(U"xz");
    return takes_lower ? -side.stub[side.lowest].at.y : ductus_.upright(side.stub.back().at);
  }

  void add_body(LetterSide& side) const {
    std::map<long, CentrePoint> rows;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (is_speck(lines_[i])) continue;
      std::span<const CentrePoint> line = lines_[i];
      if (!side.stub.empty() && i == side.line) {
        const std::size_t kept = line.size() - (side.stub.size() - 1 - side.lowest);
        line = side.is_at_back ? line.first(kept) : line.last(kept);
      }
      for (const CentrePoint& point : line) {
        if (point.depth == 0) continue;
        CentrePoint& outer = rows.try_emplace(std::lround(point.at.y / kRow), point).first->second;
        if (ductus_.upright(point.at) > ductus_.upright(outer.at)) outer = point;
      }
    }
    std::optional<float> between;
    float anywhere = std::numeric_limits<float>::lowest();
    for (const auto& [row, point] : rows) {
      side.body.push_back(point);
      const float reach = ductus_.upright(point.at) + point.depth;
      anywhere = std::max(anywhere, reach);
      if (point.at.y > 0.15F && point.at.y < 0.85F)
        between = std::max(between.value_or(reach), reach);
    }
    side.edge = between.value_or(rows.empty() ? 0 : anywhere);
    if (is(U"r") && side.is_high && !side.stub.empty())
      side.edge = std::clamp(ductus_.upright(side.stub.back().at), side.edge, side.edge + kArm);
  }

  std::vector<CentreLine> lines_;
  Flank flank_;
  char32_t letter_;
  Ductus ductus_;
  float outermost_ = std::numeric_limits<float>::lowest();
};

}  // namespace

Point LetterSide::heading(std::size_t i) const {
  return heading_of(stub, i);
}

float stroke_pixel(const Outline& outline, float x_height) {
  const Box box = bounds(outline);
  constexpr float kMostPixels = 500;
  return std::max(std::clamp(stroke_width(outline) / 5, x_height / 110, x_height / 50),
                  std::max(box.width(), box.height()) / kMostPixels);
}

std::vector<CentreLine> strokes_of(const Outline& outline, float x_height) {
  const float pixel = stroke_pixel(outline, x_height);
  std::vector<CentreLine> lines = centre_lines(outline, pixel);
  // Where heavy strokes meet, their lines are drawn on to a point that may lie outside the ink.
  const float coarse = 2 * pixel;
  const FieldFrame frame(outline, Transform::scaling(1 / coarse), 2);
  const Field ink = frame.field(outline, stroke_width(outline) / coarse + 2);
  for (CentreLine& line : lines) {
    line = at_equal_steps(line, 1 / x_height);
    for (auto& [at, depth] : line) {
      const float inside = value_at(ink, frame.to_pixels(at * x_height)) + 0.7F;
      depth = std::clamp(inside * coarse / x_height, 0.0F, std::max(depth, 0.0F));
    }
  }
  return lines;
}

LetterStrokes with_sides(std::vector<CentreLine> lines, std::array<char32_t, 2> letters,
                         const Ductus& ductus) {
  LetterStrokes strokes{std::move(lines), {}};
  for (const Flank flank : kFlanks)
    strokes.sides[flank] = SideFinder(strokes.lines, flank, letters[flank], ductus).side();
  return strokes;
}

}  // namespace fewfont
