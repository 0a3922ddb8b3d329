#include "input/notes/evidence.h"

#include <map>

#include "core/base/median.h"
#include "core/font/lettering.h"
#include "core/geometry/descriptor.h"
#include "core/geometry/measures.h"
#include "input/notes/cutting.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostCopies = 10;

/// Logarithms of a glyph's width, its height and the length of its strokes.
using Sizes = std::array<float, 3>;

Sizes sizes_of(const Outline& outline) {
  // With a margin, since the factor by which thin or small marks differ means little.
  constexpr float kMargin = 0.5F * kLetterSize;
  const Box box = bounds(outline);
  return {std::log(box.width() + kMargin), std::log(box.height() + kMargin),
          std::log(perimeter(outline) + 4 * kMargin)};
}

Sizes medians(std::span<const Sizes> all) {
  Sizes middle{};
  for (std::size_t i = 0; i < middle.size(); ++i) {
    std::vector<float> values;
    for (const Sizes& sizes : all) values.push_back(sizes[i]);
    middle[i] = median(std::move(values));
  }
  return middle;
}

float pieces_of(const Outline& outline) {
  return std::ranges::count_if(outline,
                               [](const Contour& contour) { return area(Outline{contour}) > 0; });
}

/// All the copies of one character.
struct Copies {
  std::vector<Cutout> cutouts;
  /// For each, over those of the character in print.
  std::vector<Sizes> sizes;
  float usual_pieces = 1;

  void cut(const UprightPage& page, const Finds& finds, std::span<const Face> library) {
    const char32_t character = finds.all[cutouts.front().find].character;
    std::ranges::stable_sort(cutouts, std::greater(), [&](const Cutout& cutout) {
      return finds.all[cutout.find].log_probability + finds.all[cutout.find].context;
    });
    if (cutouts.size() > kMostCopies) cutouts.erase(cutouts.begin() + kMostCopies, cutouts.end());
    for (Cutout& cutout : cutouts) cutout.outline = cut_out(page, finds, cutout.find);
    std::erase_if(cutouts, [](const Cutout& cutout) { return !(area(cutout.outline) > 0); });
    const Outline print = lettering(library, {&character, 1}, {}, 2.2F * kLetterSize);
    if (!print.empty()) usual_pieces = pieces_of(print);
    std::vector<Descriptor> shapes;
    for (const Cutout& cutout : cutouts) {
      shapes.push_back(describe(cutout.outline));
      Sizes& own = sizes.emplace_back(sizes_of(cutout.outline));
      std::ranges::transform(own, print.empty() ? own : sizes_of(print), own.begin(), std::minus());
    }
    for (std::size_t i = 0; i < cutouts.size() && cutouts.size() > 1; ++i) {
      std::vector<float> distances;
      for (std::size_t other = 0; other < cutouts.size(); ++other) {
        if (other != i) distances.push_back(distance(shapes[i], shapes[other]));
      }
      cutouts[i].oddness = median(std::move(distances));
    }
  }

  void add_signs(const Finds& finds, const Sizes& of_page) {
    if (cutouts.empty()) return;
    const Sizes of_copies = medians(sizes);
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
      const Find& find = finds.all[cutouts[i].find];
      const auto beyond = [&](const Sizes& usual, std::size_t k) { return sizes[i][k] - usual[k]; };
      const float pieces = pieces_of(cutouts[i].outline) - usual_pieces;
      const bool is_alphabetic = script_of(find.character) == kLatin;
      cutouts[i].signs = {-find.log_probability,
                          -find.context,
                          find.unsure_share,
                          find.scatter / kLetterSize,
                          std::log1p(find.cut_length),
                          find.is_beside_stray ? 1.0F : 0,
                          std::max(beyond(of_page, 0), 0.0F),
                          std::max(-beyond(of_page, 0), 0.0F),
                          std::abs(beyond(of_page, 1)),
                          std::abs(beyond(of_page, 2)),
                          std::abs(beyond(of_copies, 0)) + std::abs(beyond(of_copies, 1)),
                          std::abs(beyond(of_copies, 2)),
                          cutouts[i].oddness,
                          1.0F / cutouts.size(),
                          is_alphabetic ? std::clamp(pieces, 0.0F, 2.0F) : 0};
    }
  }
};

}  // namespace

std::vector<Cutout> cutouts_of(const UprightPage& page, const Finds& finds,
                               std::span<const Face> library) {
  std::map<char32_t, Copies> by_character;
  for (std::size_t i = 0; i < finds.all.size(); ++i)
    by_character[finds.all[i].character].cutouts.push_back({i});
  std::vector<Copies> all;
  for (auto& [character, copies] : by_character) all.push_back(std::move(copies));
  parallel_for(all.size(), [&](std::size_t i) { all[i].cut(page, finds, library); });

  std::vector<Sizes> sizes;
  for (const Copies& copies : all)
    sizes.insert(sizes.end(), copies.sizes.begin(), copies.sizes.end());
  if (sizes.empty()) return {};
  const Sizes of_page = medians(sizes);
  std::vector<Cutout> cutouts;
  for (Copies& copies : all) {
    copies.add_signs(finds, of_page);
    std::ranges::move(copies.cutouts, std::back_inserter(cutouts));
  }
  return cutouts;
}

}  // namespace fewfont
