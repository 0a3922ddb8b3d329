#include "input/notes/fragments.h"

#include <map>
#include <numeric>
#include <utility>

#include "input/images/filters.h"

namespace fewfont {
namespace {

constexpr float kLeastWriting = 0.35F;
/// Votes are counted in bins of this size. Lines lie much further apart than characters do.
constexpr Point kBin = {1.25F, 3};
constexpr std::size_t kFewestPixels = 4;

/// For each vote that counts, the peak of their density that lies uphill of it.
std::map<int, std::vector<int>> by_peak(const InkVotes& votes) {
  Box box;
  for (const InkVote& vote : votes.pixels) box.include(vote.at);
  Field density(static_cast<int>(box.width() / kBin.x) + 5,
                static_cast<int>(box.height() / kBin.y) + 5, 0);
  const auto bin_of = [&](Point at) {
    const auto along = [](float t, int count) {
      return t > 1 ? static_cast<int>(std::min<float>(t, count - 2)) : 1;
    };
    return along((at.y - box.bottom) / kBin.y + 2, density.height) * density.width +
           along((at.x - box.left) / kBin.x + 2, density.width);
  };
  for (const InkVote& vote : votes.pixels) {
    if (vote.writing > kLeastWriting) density.values[bin_of(vote.centre)] += 1 / (1 + vote.spread);
  }
  density = blurred(std::move(density), 1);
  const int width = density.width;
  const auto uphill = [&](int bin) {
    int best = bin;
    for (const int step : {-1, 1, -width - 1, -width, -width + 1, width - 1, width, width + 1}) {
      if (bin + step >= 0 && bin + step < std::ssize(density.values) &&
          density.values[bin + step] > density.values[best])
        best = bin + step;
    }
    return best;
  };
  std::map<int, std::vector<int>> peaks;
  for (int i = 0; i < std::ssize(votes.pixels); ++i) {
    if (!(votes.pixels[i].writing > kLeastWriting)) continue;
    int bin = bin_of(votes.pixels[i].centre);
    for (int next = uphill(bin); next != bin; next = uphill(bin)) bin = next;
    peaks[bin].push_back(i);
  }
  return peaks;
}

Fragment fragment_of(std::vector<int> pixels, const InkVotes& votes) {
  Fragment fragment{std::move(pixels), {}};
  const float share = 1.0F / fragment.pixels.size();
  for (const int pixel : fragment.pixels) {
    const InkVote& vote = votes.pixels[pixel];
    const InkCell& cell = votes.cells[vote.cell];
    fragment.centre = fragment.centre + vote.centre * share;
    fragment.print += cell.print * share;
    for (std::size_t i = 0; i < cell.embedding.size(); ++i)
      fragment.embedding[i] += cell.embedding[i] * share;
  }
  return fragment;
}

/// Chains the fragments, which are in order from left to right, into lines: the best links first.
std::vector<std::vector<std::size_t>> lines_of(std::span<const Fragment> fragments) {
  struct Link {
    float cost;
    std::size_t from, to;
  };
  std::vector<Link> links;
  for (std::size_t from = 0; from < fragments.size(); ++from) {
    constexpr int kMostLinks = 6;
    int count = 0;
    for (std::size_t to = from + 1; to < fragments.size() && count < kMostLinks; ++to) {
      const Point way = (fragments[to].centre - fragments[from].centre) * (1 / kLetterSize);
      if (std::abs(way.y) > std::min(0.9F + 0.17F * way.x, 1.8F)) continue;
      links.push_back({way.x + 3 * std::abs(way.y), from, to});
      ++count;
    }
  }
  std::ranges::stable_sort(links, {}, &Link::cost);
  const std::size_t none = fragments.size();
  std::vector<std::size_t> next(fragments.size(), none);
  std::vector<bool> follows(fragments.size());
  for (const auto& [cost, from, to] : links) {
    if (next[from] != none || follows[to]) continue;
    next[from] = to;
    follows[to] = true;
  }
  std::vector<std::vector<std::size_t>> lines;
  for (std::size_t first = 0; first < fragments.size(); ++first) {
    if (follows[first]) continue;
    lines.emplace_back();
    for (std::size_t i = first; i != none; i = next[i]) lines.back().push_back(i);
  }
  return lines;
}

/// Gives the pixels of each scrap to the nearest larger fragment. They lie between two characters,
/// and would only break the chain of a line.
std::vector<Fragment> without_scraps(std::vector<Fragment> fragments, const InkVotes& votes) {
  constexpr float kScrapShare = 0.22F;
  constexpr float kReach = 0.75F * kLetterSize;
  const auto x_of = [](const Fragment& fragment) { return fragment.centre.x; };
  const auto is_scrap_of = [&](const Fragment& small, const Fragment& large) {
    float spread = 0;
    for (const int pixel : small.pixels) spread += votes.pixels[pixel].spread;
    // A full stop is small too, but its pixels are sure of it.
    return small.pixels.size() < kScrapShare * large.pixels.size() &&
           (small.pixels.size() < kFewestPixels ||
            spread > 0.06F * kLetterSize * small.pixels.size() ||
            length(large.centre - small.centre) < kReach / 3);
  };
  std::vector<std::size_t> order(fragments.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return fragments[i].pixels.size(); });
  for (const std::size_t i : order) {
    Fragment& scrap = fragments[i];
    Fragment* nearest = nullptr;
    float least = kReach;
    for (auto other = std::ranges::lower_bound(fragments, scrap.centre.x - kReach, {}, x_of);
         other != fragments.end() && other->centre.x < scrap.centre.x + kReach; ++other) {
      const Point way = other->centre - scrap.centre;
      const float distance = length({way.x, 0.6F * way.y});
      if (distance >= least || !is_scrap_of(scrap, *other)) continue;
      least = distance;
      nearest = &*other;
    }
    if (nearest == nullptr) continue;
    std::ranges::copy(std::exchange(scrap.pixels, {}), std::back_inserter(nearest->pixels));
  }
  std::erase_if(fragments, [](const Fragment& f) { return f.pixels.size() < kFewestPixels; });
  return fragments;
}

/// Halves a fragment whose votes are strung out, as those of two narrow letters are. The text then
/// says whether it is one character.
std::vector<Fragment> split(Fragment fragment, const InkVotes& votes) {
  std::array<std::vector<int>, 2> halves;
  float scatter = 0;
  for (const int pixel : fragment.pixels) {
    const float right = votes.pixels[pixel].centre.x - fragment.centre.x;
    halves[right > 0 ? 1 : 0].push_back(pixel);
    scatter += std::abs(right) / fragment.pixels.size();
  }
  if (scatter < 0.08F * kLetterSize ||
      std::min(halves[0].size(), halves[1].size()) < 3 * kFewestPixels)
    return {std::move(fragment)};
  return {fragment_of(std::move(halves[0]), votes), fragment_of(std::move(halves[1]), votes)};
}

}  // namespace

Box body_of(std::span<const int> pixels, const InkVotes& votes, Point centre, float reach) {
  Box all;
  Box body;
  for (const int pixel : pixels) {
    const Point at = votes.pixels[pixel].at;
    all.include(at);
    if (std::abs(at.y - centre.y) < reach) body.include(at);
  }
  return body.empty() ? all : body;
}

std::vector<Fragment> fragments_of(const InkVotes& votes) {
  if (votes.pixels.empty()) return {};
  std::vector<Fragment> all;
  for (auto& [peak, pixels] : by_peak(votes)) all.push_back(fragment_of(std::move(pixels), votes));
  std::ranges::stable_sort(all, {}, [](const Fragment& fragment) { return fragment.centre.x; });
  all = without_scraps(std::move(all), votes);
  std::vector<std::vector<std::size_t>> lines = lines_of(all);
  std::ranges::stable_sort(lines, std::greater(), [&](const std::vector<std::size_t>& line) {
    return all[line[line.size() / 2]].centre.y;
  });
  std::vector<Fragment> ordered;
  for (int number = 0; number < std::ssize(lines); ++number) {
    for (const std::size_t i : lines[number]) {
      for (Fragment& fragment : split(std::move(all[i]), votes)) {
        fragment.body = body_of(fragment.pixels, votes, fragment.centre);
        fragment.line = number;
        ordered.push_back(std::move(fragment));
      }
    }
  }
  return ordered;
}

}  // namespace fewfont
