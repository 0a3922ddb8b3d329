#include "input/notes/finds.h"

#include <map>
#include <numeric>

#include "core/text/letters.h"
#include "input/images/disjoint_sets.h"

namespace fewfont {
namespace {

constexpr float kNoContext = -5;
constexpr int kContextReach = 2;

/// Calls `visit` with each two voting pixels that touch.
void for_each_contact(const InkVotes& votes, const Field& indices, const auto& visit) {
  for (std::size_t i = 0; i < votes.pixels.size(); ++i) {
    const int x = static_cast<int>(votes.pixels[i].at.x);
    const int y = static_cast<int>(votes.pixels[i].at.y);
    for (const auto& [dx, dy] : {std::pair(1, 0), {-1, 1}, {0, 1}, {1, 1}}) {
      if (x + dx < 0 || x + dx >= indices.width || y + dy >= indices.height) continue;
      if (const float other = indices.at(x + dx, y + dy); other != Finds::kPaper)
        visit(i, static_cast<std::size_t>(other));
    }
  }
}

/// A bit that hangs on another character's stroke, away from the rest of its own, is that other's.
/// `least_share` has, for each owner, the share of its pixels that is more than a bit.
void give_away_bits(const InkVotes& votes, const Field& indices, std::span<const float> least_share,
                    std::vector<int>& owners) {
  DisjointSets sets(owners.size());
  for_each_contact(votes, indices, [&](std::size_t a, std::size_t b) {
    if (owners[a] == owners[b]) sets.unite(a, b);
  });
  std::vector<std::size_t> all(owners.size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<std::vector<std::size_t>> regions = sets.gather(std::move(all));
  std::vector<std::size_t> region_of(owners.size());
  std::vector<float> totals(least_share.size());
  for (std::size_t region = 0; region < regions.size(); ++region) {
    for (const std::size_t pixel : regions[region]) region_of[pixel] = region;
    totals[owners[regions[region].front()]] += regions[region].size();
  }
  constexpr float kLargestClutterBit = 10;  // pixels
  totals.back() = kLargestClutterBit;
  std::map<std::size_t, std::size_t> given_to;
  for_each_contact(votes, indices, [&](std::size_t a, std::size_t b) {
    const auto size = [&](std::size_t pixel) { return regions[region_of[pixel]].size(); };
    if (size(a) > size(b)) std::swap(a, b);
    if (owners[a] == owners[b] || size(a) >= least_share[owners[a]] * totals[owners[a]]) return;
    std::size_t& known = given_to.try_emplace(region_of[a], b).first->second;
    if (size(b) > size(known)) known = b;
  });
  const std::vector<int> before = owners;
  for (const auto& [region, neighbour] : given_to) {
    for (const std::size_t pixel : regions[region]) owners[pixel] = before[neighbour];
  }
}

void measure(Find& find, const InkVotes& votes) {
  for (const int pixel : find.pixels) {
    const InkVote& vote = votes.pixels[pixel];
    find.box.include(vote.at);
    find.scatter += std::abs(vote.centre.x - find.centre.x) / find.pixels.size();
    if (vote.spread > 0.2F * kLetterSize) find.unsure_share += 1.0F / find.pixels.size();
  }
  find.body =
      kind_of(find.character) == Kind::kSmall ? body_of(find.pixels, votes, find.centre) : find.box;
}

void add_context(std::vector<Find>& finds) {
  for (int i = 0; i < std::ssize(finds); ++i) {
    // The end of a line is no gap, so the better side counts double.
    std::array<float, 2> sides{};
    for (const int way : {-1, 1}) {
      bool is_unbroken = true;
      for (int k = i + way; std::abs(k - i) <= kContextReach; k += way) {
        is_unbroken =
            is_unbroken && k >= 0 && k < std::ssize(finds) && finds[std::max(k, k - way)].follows;
        sides[way > 0 ? 1 : 0] +=
            (is_unbroken ? std::max(finds[k].log_probability, kNoContext) : kNoContext) /
            kContextReach;
      }
    }
    finds[i].context = (2 * std::ranges::max(sides) + std::ranges::min(sides)) / 3;
  }
}

}  // namespace

Finds finds_of(const InkVotes& votes, Point size, std::span<const Fragment> fragments,
               std::span<const Match> matches, const Transcript& text) {
  // The owners are the finds, then the fragments for those that are left over, then all clutter.
  std::vector<float> least_share(matches.size() + fragments.size(), 0.2F);
  std::vector<int> owners(votes.pixels.size(), static_cast<int>(least_share.size()));
  least_share.push_back(1);
  for (std::size_t i = 0; i < fragments.size(); ++i) {
    for (const int pixel : fragments[i].pixels)
      owners[pixel] = static_cast<int>(matches.size() + i);
  }
  std::vector<bool> is_matched(fragments.size());
  for (const Match& match : matches)
    std::fill_n(is_matched.begin() + static_cast<std::ptrdiff_t>(match.first), match.count, true);
  Finds finds{{}, Field(static_cast<int>(size.x), static_cast<int>(size.y), Finds::kPaper)};
  for (int i = 0; const Match& match : matches) {
    Find& find = finds.all.emplace_back(text.characters[match.place], Point());
    float count = 0;
    for (const Fragment& fragment : fragments.subspan(match.first, match.count)) {
      count += fragment.pixels.size();
      find.centre = lerp(find.centre, fragment.centre, fragment.pixels.size() / count);
      for (const int pixel : fragment.pixels) owners[pixel] = i;
    }
    find.log_probability = match.log_probability;
    find.starts_word = text.starts_word[match.place];
    if (i > 0) {
      const Match& before = matches[i - 1];
      find.follows = before.place + 1 == match.place &&
                     before.first + before.count == match.first &&
                     fragments[before.first].line == fragments[match.first].line;
      // The ink of a character that was not found may be part of either neighbour.
      if (before.place + 1 != match.place && before.first + before.count == match.first &&
          fragments[before.first].line == fragments[match.first].line)
        find.is_beside_stray = finds.all[i - 1].is_beside_stray = true;
    }
    const auto is_stray_beside = [&](std::size_t other, std::size_t own) {
      return other < fragments.size() && !is_matched[other] &&
             fragments[other].line == fragments[own].line &&
             std::abs(fragments[other].centre.x - fragments[own].centre.x) < 1.5F * kLetterSize;
    };
    const std::size_t last = match.first + match.count - 1;
    find.is_beside_stray |=
        is_stray_beside(match.first - 1, match.first) || is_stray_beside(last + 1, last);
    if (script_of(find.character) != kLatin) least_share[i] = 0.03F;
    ++i;
  }

  const auto set_pixels = [&](const auto& value_of) {
    for (std::size_t i = 0; i < owners.size(); ++i) {
      const Point at = votes.pixels[i].at;
      finds.owners.at(static_cast<int>(at.x), static_cast<int>(at.y)) = value_of(i);
    }
  };
  set_pixels(std::identity());
  give_away_bits(votes, finds.owners, least_share, owners);
  const int count = static_cast<int>(finds.all.size());
  for_each_contact(votes, finds.owners, [&](std::size_t a, std::size_t b) {
    const auto [first, second] = std::minmax(owners[a], owners[b]);
    if (first == second || first >= count) return;
    constexpr float kPerContact = 1.0F / 3;
    finds.all[first].cut_length += kPerContact;
    if (second >= count) return;
    finds.all[second].cut_length += kPerContact;
    if (second == first + 1) finds.all[second].touches_previous = true;
  });
  set_pixels([&](std::size_t i) { return owners[i]; });
  for (int i = 0; i < std::ssize(owners); ++i) {
    if (owners[i] < count) finds.all[owners[i]].pixels.push_back(i);
  }
  for (Find& find : finds.all) measure(find, votes);
  add_context(finds.all);
  return finds;
}

}  // namespace fewfont
