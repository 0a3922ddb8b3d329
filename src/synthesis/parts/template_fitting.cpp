#include "synthesis/parts/template_fitting.h"

#include "core/geometry/vectorised.h"

namespace fewfont {
namespace {

// Lengths are shares of the glyph's size, and masses shares of its edge.
constexpr int kRounds = 10;
constexpr int kFirstRoundOfStrokes = 4;
constexpr int kPasses = 2;  // of Sinkhorn's iteration in a round
constexpr float kFirstReach = 0.08F;
constexpr float kLastReach = 0.05F;
/// The cost of matching strokes at right angles, against half their squared distance in reaches.
constexpr float kCostOfTurn = 4;
/// The affinity below which a point stays unmatched.
constexpr float kSlack = 0.02F;
/// What is left of the affinity for a part that the rest of a point's contour does not have.
constexpr float kLeastBias = 0.05F;

/// The ridges of a group's affine map.
struct Stiffness {
  float shift, stretch;
};
constexpr Stiffness kOfGlyph = {0, 0.003F};
constexpr Stiffness kOfPart = {0.01F, 0.002F};
constexpr Stiffness kOfLetter = {0.02F, 0.002F};
constexpr Stiffness kOfStroke = {0.03F, 0.001F};
constexpr float kShearForStretch = 2;

/// Weighted points with directions, a column for each measure so that loops vectorise.
struct Cloud {
  std::vector<float> x, y, mass;
  std::vector<float> cosine, sine;  // of twice the angle, since strokes have no sense

  explicit Cloud(std::size_t size) : x(size), y(size), mass(size), cosine(size), sine(size) {}

  void set(std::size_t i, Point at, Point along) {
    x[i] = at.x;
    y[i] = at.y;
    mass[i] = length(along);
    const Point direction = unit(along);
    cosine[i] = direction.x * direction.x - direction.y * direction.y;
    sine[i] = 2 * direction.x * direction.y;
  }

  void normalise_mass() {
    float sum = 1e-9F;
    for (const float one : mass) sum += one;
    for (float& one : mass) one /= sum;
  }
};

Transform to_unit_square(const Box& box) {
  const float least = std::max({box.width() / 3, box.height() / 3, 1e-6F});
  return Transform::shifting(box.centre() * -1)
      .then({1 / std::max(box.width(), least), 1 / std::max(box.height(), least)});
}

/// Fills `row` with how well each of the glyph's points matches point `j` of the template.
FEWFONT_VECTORISED void affinities(const Cloud& glyph, const Cloud& model, std::size_t j,
                                   float reach, const float* bias, float* row) {
  const float x = model.x[j];
  const float y = model.y[j];
  const float cosine = model.cosine[j];
  const float sine = model.sine[j];
  const float scale = 1 / (2 * reach * reach);
  const float turning = kCostOfTurn / 2;
#pragma omp simd
  for (std::size_t i = 0; i < glyph.x.size(); ++i) {
    const float dx = glyph.x[i] - x;
    const float dy = glyph.y[i] - y;
    const float cost = (dx * dx + dy * dy) * scale +
                       turning * (1 - glyph.cosine[i] * cosine - glyph.sine[i] * sine);
    // Near exp(-cost), but with tails that still reach a stroke which lies far off.
    const float root = 1 / (1 + cost / 4);
    row[i] = root * root * root * root * bias[i];
  }
}

FEWFONT_VECTORISED float inner(const float* a, const float* b, std::size_t size) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (std::size_t i = 0; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

FEWFONT_VECTORISED void add_scaled(const float* row, float factor, std::span<float> sums) {
#pragma omp simd
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += row[i] * factor;
}

/// Where the matches would have a piece's middle.
struct Pull {
  Point to;
  float weight;
};

/// Moves the pieces by the affine map that best follows the pulls, by ridge regression.
void follow(std::span<TemplatePiece> pieces, const Pull* pulls, Stiffness stiffness) {
  float mass = 1e-9F;
  Point centre;
  Point shift;
  const auto middle = [&](std::size_t j) { return lerp(pieces[j].from, pieces[j].to, 0.5F); };
  for (std::size_t j = 0; j < pieces.size(); ++j) {
    mass += pulls[j].weight;
    centre = centre + middle(j) * pulls[j].weight;
    shift = shift + (pulls[j].to - middle(j)) * pulls[j].weight;
  }
  centre = centre * (1 / mass);
  Point spread;
  Point stretch;
  Point shear;
  for (std::size_t j = 0; j < pieces.size(); ++j) {
    const Point arm = (middle(j) - centre) * pulls[j].weight;
    const Point pull = pulls[j].to - middle(j);
    spread = spread + Point{arm.x * (middle(j).x - centre.x), arm.y * (middle(j).y - centre.y)};
    stretch = stretch + Point{arm.x * pull.x, arm.y * pull.y};
    shear = shear + Point{arm.y * pull.x, arm.x * pull.y};
  }
  shift = shift * (1 / (mass + stiffness.shift));
  stretch = {stretch.x / (spread.x + stiffness.stretch),
             stretch.y / (spread.y + stiffness.stretch)};
  shear = {shear.x / (spread.y + kShearForStretch * stiffness.stretch),
           shear.y / (spread.x + kShearForStretch * stiffness.stretch)};
  for (TemplatePiece& piece : pieces) {
    for (Point* end : {&piece.from, &piece.to}) {
      const Point arm = *end - centre;
      *end = *end + shift +
             Point{stretch.x * arm.x + shear.x * arm.y, stretch.y * arm.y + shear.y * arm.x};
    }
  }
}

void follow_in_groups(std::span<TemplatePiece> pieces, const std::vector<Pull>& pulls,
                      int TemplatePiece::* group, Stiffness stiffness) {
  for (std::size_t first = 0, end = 0; first < pieces.size(); first = end) {
    while (end < pieces.size() && pieces[end].*group == pieces[first].*group) ++end;
    follow(pieces.subspan(first, end - first), &pulls[first], stiffness);
  }
}

class Matching {
 public:
  Matching(StrokeTemplate strokes, std::span<const StrokeSample> samples)
      : samples_(samples),
        size_(samples.size()),
        rest_(std::move(strokes)),
        glyph_(size_),
        model_(rest_.size()),
        affinity_(size_ * rest_.size()),
        glyph_factors_(size_),
        model_factors_(rest_.size()),
        shares_(size_) {
    Box box;
    for (const StrokeSample& sample : samples) box.include(sample.at);
    const Transform from_glyph = to_unit_square(box);
    for (std::size_t i = 0; i < size_; ++i) {
      const Point at = from_glyph(samples[i].at);
      glyph_.set(i, at, from_glyph(samples[i].at + samples[i].along) - at);
    }
    glyph_.normalise_mass();
    box = {};
    for (const TemplatePiece& piece : rest_) {
      box.include(piece.from);
      box.include(piece.to);
    }
    const Transform from_template = to_unit_square(box);
    for (TemplatePiece& piece : rest_) {
      piece.from = from_template(piece.from);
      piece.to = from_template(piece.to);
    }
    moved_ = rest_;
    for (std::vector<float>& bias : biases_) bias.assign(size_, 1);
  }

  /// Sinkhorn's iteration, with slack for strokes that the other side lacks.
  void match(float reach) {
    for (std::size_t j = 0; j < moved_.size(); ++j)
      model_.set(j, lerp(moved_[j].from, moved_[j].to, 0.5F), moved_[j].to - moved_[j].from);
    model_.normalise_mass();
    for (std::size_t j = 0; j < moved_.size(); ++j)
      affinities(glyph_, model_, j, reach, biases_[moved_[j].part].data(), row(j));
    const float slack = kSlack * reach;
    glyph_factors_ = glyph_.mass;
    std::array<std::vector<float>, kMostParts> received;
    for (int pass = 0; pass < kPasses; ++pass) {
      for (std::vector<float>& sums : received) sums.assign(size_, 0);
      for (std::size_t j = 0; j < moved_.size(); ++j) {
        model_factors_[j] = model_.mass[j] / (inner(row(j), glyph_factors_.data(), size_) + slack);
        add_scaled(row(j), model_factors_[j], received[moved_[j].part]);
      }
      for (std::size_t i = 0; i < size_; ++i) {
        float sum = 1e-20F;
        for (const std::vector<float>& sums : received) sum += sums[i];
        glyph_factors_[i] = glyph_.mass[i] / (sum + kSlack);
        for (int part = 0; part < kMostParts; ++part) shares_[i][part] = received[part][i] / sum;
      }
    }
  }

  void deform(bool moves_strokes) {
    std::vector<float> by_x(size_);
    std::vector<float> by_y(size_);
    for (std::size_t i = 0; i < size_; ++i) {
      by_x[i] = glyph_factors_[i] * glyph_.x[i];
      by_y[i] = glyph_factors_[i] * glyph_.y[i];
    }
    std::vector<Pull> pulls;
    for (std::size_t j = 0; j < moved_.size(); ++j) {
      const float sum = inner(row(j), glyph_factors_.data(), size_) + 1e-20F;
      const Point moment = {inner(row(j), by_x.data(), size_), inner(row(j), by_y.data(), size_)};
      pulls.push_back({moment * (1 / sum), sum * model_factors_[j]});
    }
    moved_ = rest_;
    follow(moved_, pulls.data(), kOfGlyph);
    follow_in_groups(moved_, pulls, &TemplatePiece::part, kOfPart);
    follow_in_groups(moved_, pulls, &TemplatePiece::letter, kOfLetter);
    if (moves_strokes) follow_in_groups(moved_, pulls, &TemplatePiece::stroke, kOfStroke);
  }

  /// Makes each contour's points lean to the parts that most of them have.
  void favour_whole_contours() {
    for (std::size_t first = 0, end = 0; first < size_; first = end) {
      while (end < size_ && samples_[end].contour == samples_[first].contour) ++end;
      std::array<float, kMostParts> sums{};
      for (std::size_t i = first; i < end; ++i) {
        for (int part = 0; part < kMostParts; ++part)
          sums[part] += shares_[i][part] * glyph_.mass[i];
      }
      const float most = std::ranges::max(sums) + 1e-20F;
      for (int part = 0; part < kMostParts; ++part) {
        std::fill_n(&biases_[part][first], end - first,
                    std::min(1.0F, kLeastBias + 2 * sums[part] / most));
      }
    }
  }

  TemplateFit result() && {
    TemplateFit fit;
    std::array<float, kMostParts> masses{};
    const auto add = [&](int part, float mass, float affinity) {
      masses[part] += mass;
      fit.misfit[part] += mass * (1 - affinity) * (1 - affinity);
    };
    std::vector<int> parts;
    for (const auto& shares : shares_)
      parts.push_back(static_cast<int>(std::ranges::max_element(shares) - shares.begin()));
    std::vector<float> best(size_);
    for (std::size_t j = 0; j < moved_.size(); ++j) {
      float own_best = 0;
      for (std::size_t i = 0; i < size_; ++i) {
        const float affinity = parts[i] == moved_[j].part ? row(j)[i] : 0;
        own_best = std::max(own_best, affinity);
        best[i] = std::max(best[i], affinity);
      }
      add(moved_[j].part, model_.mass[j], own_best);
    }
    for (std::size_t i = 0; i < size_; ++i) add(parts[i], glyph_.mass[i], best[i]);
    for (int part = 0; part < kMostParts; ++part) fit.misfit[part] /= masses[part] + 1e-9F;
    fit.shares = std::move(shares_);
    return fit;
  }

 private:
  float* row(std::size_t j) { return &affinity_[j * size_]; }

  std::span<const StrokeSample> samples_;
  std::size_t size_;
  StrokeTemplate rest_, moved_;
  Cloud glyph_, model_;
  std::vector<float> affinity_;  // a row for each piece of the template
  std::vector<float> glyph_factors_, model_factors_;
  std::array<std::vector<float>, kMostParts> biases_;
  std::vector<std::array<float, kMostParts>> shares_;
};

}  // namespace

TemplateFit fit_template(const StrokeTemplate& strokes, std::span<const StrokeSample> samples) {
  Matching matching(strokes, samples);
  for (int round = 0; round < kRounds; ++round) {
    const float done = static_cast<float>(round) / kRounds;
    matching.match(kFirstReach * std::pow(kLastReach / kFirstReach, done));
    matching.deform(round >= kFirstRoundOfStrokes);
    matching.favour_whole_contours();
  }
  matching.match(kLastReach);
  return std::move(matching).result();
}

}  // namespace fewfont
