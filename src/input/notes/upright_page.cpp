#include "input/notes/upright_page.h"

#include <numeric>

#include "input/handwriting/page.h"
#include "input/handwriting/ruling.h"
#include "input/images/blobs.h"
#include "input/images/filters.h"
#include "input/images/quad.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr int kProbes = 6;
constexpr int kProbeSide = 128;
constexpr int kMostRounds = 4;
constexpr float kMostPixels = 7e6;    // that the segmenter is given
constexpr float kThinnestPen = 1.3F;  // in those; it has not learnt thinner strokes

/// The page as the segmenter is to see it, though not yet at its size.
class Shrunk {
 public:
  Shrunk(const UprightPage& page, float zoom)
      : step_(std::max(1, static_cast<int>(1 / zoom))), zoom_(zoom) {
    const int growth = std::lround((kThinnestPen / zoom - page.pen.width) / 2);
    field_ = growth > 0 ? averaged(dilated(page.darkness, growth), step_, step_)
                        : averaged(page.darkness, step_, step_);
    // The paper's grain is taken off, or it would get votes.
    const float grain = std::min(0.1F * page.pen.darkness, 0.04F);
    for (float& value : field_.values)
      value = std::clamp((value - grain) / (page.pen.darkness - grain), 0.0F, 1.3F);
  }

  float zoom() const { return zoom_; }

  /// The box is in pixels of the result. `quarters` are clockwise.
  Field part(const Box& box, int quarters = 0) const {
    Quad quad = turned(corners_of(box), quarters);
    for (Point& corner : quad) corner = corner * (1 / (zoom_ * step_));
    return straightened(field_, quad, std::lround(box.width()), std::lround(box.height()));
  }

 private:
  int step_;
  float zoom_;
  Field field_;
};

struct Pieces {
  std::vector<Point> probes;  // on ink, all over the page
  float size = 0;             // of a letter, roughly
};

Pieces pieces_of(const UprightPage& page) {
  std::vector<Blob> blobs = blobs_above(page.darkness, page.pen.darkness / 2);
  const auto side = [](const Blob& blob) { return std::min(blob.box.width(), blob.box.height()); };
  std::erase_if(blobs, [&](const Blob& blob) { return side(blob) < 2 * page.pen.width + 2; });
  if (blobs.empty()) return {};
  std::vector<float> sides;
  std::ranges::transform(blobs, std::back_inserter(sides), side);
  Pieces pieces{{}, quantile(sides, 0.5F) / 1.2F};
  for (std::size_t i = 0; i < kProbes; ++i)
    pieces.probes.push_back(blobs[(2 * i + 1) * blobs.size() / (2 * kProbes)].centre);
  return pieces;
}

/// The votes round each probe, with the page turned clockwise by so many quarters.
std::vector<InkVotes> votes_at(const Shrunk& page, std::span<const Point> probes, int quarters,
                               const Segmenter& segmenter) {
  std::vector<InkVotes> all(probes.size());
  parallel_for(probes.size(), [&](std::size_t i) {
    const Point from = probes[i] * page.zoom() - Point{kProbeSide, kProbeSide} * 0.5F;
    all[i] = segmenter.votes(
        page.part({from.x, from.y, from.x + kProbeSide, from.y + kProbeSide}, quarters));
  });
  return all;
}

/// Calls `visit` with each vote's cell and how much it counts. What is turned may be taken for
/// clutter, and printed labels are not what is to be read.
void for_each_cell(std::span<const InkVotes> all, const auto& visit) {
  for (const InkVotes& votes : all) {
    for (const InkVote& vote : votes.pixels) {
      const InkCell& cell = votes.cells[vote.cell];
      visit(cell, (0.1F + vote.writing) * (1.1F - cell.print));
    }
  }
}

/// The weighted median.
float log_size_in(std::span<const InkVotes> all) {
  std::vector<std::pair<float, float>> sizes;
  float total = 0;
  for_each_cell(all, [&](const InkCell& cell, float weight) {
    sizes.emplace_back(cell.log_size, weight);
    total += weight;
  });
  std::ranges::sort(sizes);
  const auto middle = std::ranges::find_if(
      sizes, [&](const auto& size) { return (total -= 2 * size.second) <= 0; });
  return middle == sizes.end() ? 0 : std::clamp(middle->first, -1.0F, 1.0F);
}

/// The segmenter leans towards upright, so it is shown the page every way up.
int quarters_to_turn(const Shrunk& page, std::span<const Point> probes,
                     const Segmenter& segmenter) {
  std::array<float, 4> scores{};
  for (int shown = 0; shown < 4; ++shown) {
    std::array<float, 4> sums{};
    float total = 1e-3F;
    for_each_cell(votes_at(page, probes, shown, segmenter), [&](const InkCell& cell, float weight) {
      for (int more = 0; more < 4; ++more)
        sums[(shown + more) % 4] += weight * std::log(cell.turns[more] + 1e-4F);
      total += weight;
    });
    for (int i = 0; i < 4; ++i) scores[i] += sums[i] / total;
  }
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

Field turned_clockwise(Field field) {
  for (auto row = field.values.begin(); row != field.values.end(); row += field.width)
    std::reverse(row, row + field.width);
  return transposed(field);
}

}  // namespace

UprightPage upright_page(Field sheet, const Segmenter& segmenter) {
  UprightPage page{levelled(std::move(sheet)), {}};
  Field& darkness = page.darkness;
  remove_ruling(darkness, std::max(darkness.width, darkness.height) / 4);
  page.pen = measure_pen({&darkness, 1});
  const Pieces pieces = page.pen.darkness > 0 ? pieces_of(page) : Pieces();
  if (pieces.probes.empty()) return page;

  const float most_zoom = std::sqrt(kMostPixels / darkness.values.size());
  page.zoom = std::min(kLetterSize / pieces.size, most_zoom);
  for (int round = 0; round < kMostRounds; ++round) {
    const float log_size =
        log_size_in(votes_at(Shrunk(page, page.zoom), pieces.probes, 0, segmenter));
    page.zoom = std::min(page.zoom / std::exp(log_size), most_zoom);
    if (std::abs(log_size) < 0.25F) break;
  }
  const int quarters = quarters_to_turn(Shrunk(page, page.zoom), pieces.probes, segmenter);
  for (int i = 0; i < quarters; ++i) darkness = turned_clockwise(std::move(darkness));
  const Point size = page.size_of_votes();
  page.votes = segmenter.votes(Shrunk(page, page.zoom).part({0, 0, size.x, size.y}));
  return page;
}

}  // namespace fewfont
