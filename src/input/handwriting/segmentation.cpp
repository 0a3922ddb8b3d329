#include "input/handwriting/segmentation.h"

#include <map>

#include "input/images/filters.h"

namespace fewfont {
namespace {

constexpr float kEndOfRow = 1e6F;
constexpr std::size_t kMostPieces = 6;
constexpr float kDotSize = 0.2F;  // of the typical size

/// The mean of the gap between their boxes and the least distance between their ink, so that
/// slanted letters count as apart and a slanted i's dot as near.
float gap_after(const InkGroup& left, const InkGroup& right) {
  float least = kEndOfRow;
  for (const Contour& ours : left.outline) {
    for (const Contour& theirs : right.outline) {
      for (const Node& a : ours) {
        for (const Node& b : theirs) least = std::min(least, length(a.at - b.at));
      }
    }
  }
  return std::max(0.0F, (right.box.left - left.box.right + least) / 2);
}

/// All the rows' pieces in one line, and the gaps between them.
class Pieces {
 public:
  Pieces(std::span<const Row> rows, std::size_t expected) {
    std::vector<float> inner;
    for (const Row& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        marks_.push_back(row[i]);
        gaps_.push_back(i == 0 ? kEndOfRow : gap_after(row[i - 1], row[i]));
        if (i > 0) inner.push_back(gaps_.back());
      }
    }
    gaps_.push_back(kEndOfRow);
    size_ = typical_size(marks_);
    std::ranges::sort(inner, std::greater());
    inner.resize(std::min(inner.size(), expected - std::min(expected, rows.size())));
    usual_gap_ = inner.empty() ? size_ : inner[inner.size() / 2];
  }

  /// Without regard to the text.
  std::vector<InkGroup> parted_by_gaps(bool keeps_dots) const {
    std::vector<InkGroup> found;
    for (std::size_t first = 0, end = 1; first < marks_.size(); first = end++) {
      while (gaps_[end] < 0.55F * std::min(usual_gap_, size_) &&
             width(first, end + 1) < 1.3F * size_)
        ++end;
      if (keeps_dots || !is_dot(first, end)) found.push_back(joined(first, end));
    }
    return found;
  }

  /// The segmentation into exactly these characters with the least blank inside them, if one is
  /// sound.
  std::optional<std::vector<InkGroup>> segmented_as(std::u32string_view text,
                                                    const Exemplars& exemplars) const {
    struct Step {
      float cost;
      std::size_t first;
      bool is_speck;
    };
    // By how many pieces are used up, then by how many characters.
    std::vector<std::map<std::size_t, Step>> best(marks_.size() + 1);
    best[0][0] = {};
    const auto offer = [&](std::size_t end, std::size_t done, const Step& step) {
      Step& known = best[end].try_emplace(done, step).first->second;
      if (step.cost < known.cost) known = step;
    };
    for (std::size_t first = 0; first < marks_.size(); ++first) {
      for (const auto& [done, step] : best[first]) {
        if (is_dot(first, first + 1)) offer(first + 1, done, {step.cost + size_, first, true});
        if (done == text.size()) continue;
        float cost = step.cost;
        for (std::size_t end = first + 1; end <= std::min(first + kMostPieces, marks_.size());
             cost += gaps_[end++]) {
          if (can_be(text[done], first, end, exemplars)) offer(end, done + 1, {cost, first, false});
        }
      }
    }
    if (!best.back().contains(text.size())) return std::nullopt;
    std::vector<InkGroup> found(text.size());
    for (std::size_t end = marks_.size(), done = text.size(); end > 0;) {
      const Step& step = best[end].at(done);
      if (!step.is_speck) found[--done] = joined(step.first, end);
      end = step.first;
    }
    return found;
  }

 private:
  float width(std::size_t first, std::size_t end) const {
    return marks_[end - 1].box.right - marks_[first].box.left;
  }
  bool is_dot(std::size_t first, std::size_t end) const {
    return end == first + 1 && marks_[first].size() < kDotSize * size_;
  }
  InkGroup joined(std::size_t first, std::size_t end) const {
    InkGroup whole;
    for (std::size_t i = first; i < end; ++i) whole.add(marks_[i]);
    return whole;
  }

  bool can_be(char32_t character, std::size_t first, std::size_t end,
              const Exemplars& exemplars) const {
    if (is_dot(first, end) && !exemplars.is_small(character)) return false;
    const bool is_square = script_of(character) != kLatin;
    // What lies this close, and would fit, is the rest of the same character.
    const float close = (is_square ? 0.5F : 0.25F) * std::min(usual_gap_, size_);
    if (gaps_[end] < close && !is_dot(end, end + 1) && width(first, end + 1) < 1.2F * size_)
      return false;
    if (end == first + 1) return true;
    const float inner = *std::max_element(&gaps_[first + 1], &gaps_[end]);
    // Any letter may be written in strokes that do not meet.
    if (inner < 0.25F * size_ && inner < 0.5F * usual_gap_) return true;
    return exemplars.has_parts(character) && inner < 0.6F * size_ &&
           inner < (is_square ? 1 : 0.7F) * usual_gap_ && width(first, end) < 1.6F * size_;
  }

  std::vector<InkGroup> marks_;
  std::vector<float> gaps_;  // before each piece, and after the last
  float size_ = 0;
  float usual_gap_ = 0;  // between characters
};

float median_gap(const Row& row) {
  std::vector<float> gaps;
  for (std::size_t i = 1; i < row.size(); ++i)
    gaps.push_back(row[i].box.left - row[i - 1].box.right);
  return gaps.empty() ? 0 : quantile(gaps, 0.6F);
}

}  // namespace

std::vector<InkGroup> segment_characters(std::span<const Row> rows, std::u32string_view text,
                                         const Exemplars& exemplars) {
  if (rows.empty()) return {};
  const Pieces pieces(rows, text.size());
  if (auto found = pieces.segmented_as(text, exemplars)) return std::move(*found);
  return pieces.parted_by_gaps(
      std::ranges::any_of(text, [&](char32_t c) { return exemplars.is_small(c); }));
}

bool starts_with_heading(std::span<const Row> rows) {
  if (rows.size() < 2 || rows[0].size() < 3) return false;
  const float gap = median_gap(rows[0]);
  return gap < 0.25F * typical_size(rows[0]) && gap < 0.4F * median_gap(rows[1]);
}

}  // namespace fewfont
