#include "synthesis/grafting/matching.h"

#include <array>
#include <limits>

namespace fewfont {
namespace {

constexpr std::size_t kShortestMatch = 6;  // stations
/// The share of each miss by which a match's offset follows the drawn contour.
constexpr float kDrift = 0.05F;

// Costs are in squared pixels. These are for each station.
constexpr float kCostOfTurn = 3;  // times the squared angle between the tangents
constexpr float kCostOfFlip = 0.05F;
/// A match ends at a station that costs this much, or once it has cost this much more than the
/// drawn contour's own stations.
constexpr float kMostCost = 6;
constexpr float kMostLoss = 4;

// And these for going from one match to another.
constexpr float kCostOfSplice = 4;
constexpr float kCostOfBend = 20;   // times the squared bend there
constexpr float kCostOfKink = 100;  // times the squared angle between the two

float squared(Point p) {
  return dot(p, p);
}

/// A stretch of a source beside a stretch of the drawn contour, station by station.
struct Match {
  struct Pair {
    float place;  // the source's station
    float cost;
    Point tangent;
  };

  const ContourTrack* source;
  int first;  // the drawn station of the first pair
  std::vector<Pair> pairs;
};

/// Finds matches by growing them from seeds.
class MatchFinder {
 public:
  MatchFinder(const ContourTrack& drawn, std::span<const float> leeway)
      : drawn_(drawn), leeway_(leeway) {
    Match& own = matches_.emplace_back(Match{&drawn, 0, {}});
    for (int i = 0; i <= drawn.size(); ++i) {
      const float allowed = leeway[wrapped(i)];
      own.pairs.push_back({static_cast<float>(i), allowed * allowed, drawn[i].tangent});
    }
  }

  /// The first is the drawn contour itself.
  std::vector<Match> matches(const StretchIndex& index, Seeding seeding) && {
    for (int from = 0; from < drawn_.size(); from += seeding.pitch) {
      int seed = from;
      for (int i = from; i < std::min(from + seeding.pitch, drawn_.size()); ++i)
        seed = drawn_.bend(i) > drawn_.bend(seed) ? i : seed;
      for (const StretchIndex::Place& place : index.nearest(drawn_, seed, seeding.places)) {
        if (!is_known(seed, place)) grow(seed, place);
      }
    }
    return std::move(matches_);
  }

 private:
  int wrapped(int station) const {
    if (station < 0) return station + drawn_.size();
    return station < drawn_.size() ? station : station - drawn_.size();
  }

  bool is_known(int seed, const StretchIndex::Place& place) const {
    constexpr float kSamePlace = 2;  // stations
    const ContourTrack& source = place.source->track;
    return std::ranges::any_of(matches_, [&](const Match& match) {
      const int pair = wrapped(seed - match.first);
      return match.source == &source && pair < std::ssize(match.pairs) &&
             std::abs(std::remainder(match.pairs[pair].place - place.station, source.size())) <
                 kSamePlace;
    });
  }

  void grow(int seed, const StretchIndex::Place& place) {
    const StretchIndex::Source& source = *place.source;
    Point offset;
    for (int i = -6; i <= 6; i += 2)
      offset = offset + (drawn_[seed + i].at - source.track[place.station + i].at) * (1.0F / 7);
    pairs_.clear();
    follow(source, seed, place.station, offset, -1, drawn_.size() / 2);
    std::ranges::reverse(pairs_);
    const int before = static_cast<int>(pairs_.size());
    follow(source, seed - 1, before > 0 ? pairs_.back().place : place.station - 1, offset, 1,
           drawn_.size() + 1 - before);
    if (pairs_.size() >= kShortestMatch)
      matches_.push_back({&source.track, wrapped(seed - before), pairs_});
  }

  /// Appends the pairs after a station, forwards or backwards, until the two contours part.
  void follow(const StretchIndex::Source& source, int station, float place, Point offset, int way,
              int most) {
    const int size = source.track.size();
    float loss = 0;
    std::size_t gainful = pairs_.size();
    for (int i = 0; i < most && loss < kMostLoss; ++i) {
      station = wrapped(station + way);
      place += way;
      if (leeway_[station] == 0 || place < 2 - size || place > 2 * size - 2) break;
      const ContourTrack::Station near = source.track.at(place);
      Point miss = drawn_[station].at - near.at - offset;
      const float slide = std::clamp(0.5F * dot(miss, near.tangent), -0.5F, 0.5F);
      place += slide;
      miss = miss - near.tangent * slide;
      offset = offset + miss * kDrift;
      const float cost = squared(miss) + (source.is_flipped ? kCostOfFlip : 0) +
                         kCostOfTurn * squared(drawn_[station].tangent - near.tangent);
      if (cost > kMostCost) break;
      pairs_.push_back({place, cost, near.tangent});
      loss = std::max(0.0F, loss + cost - matches_.front().pairs[station].cost);
      if (loss == 0) gainful = pairs_.size();
    }
    pairs_.resize(std::min(pairs_.size(), gainful + 2));
  }

  const ContourTrack& drawn_;
  std::span<const float> leeway_;
  std::vector<Match> matches_;
  std::vector<Match::Pair> pairs_;  // of the match that is growing
};

/// Where the contour is straightest, and a splice does least harm.
int straightest_station(const ContourTrack& track) {
  const auto chord = [&](int i) { return squared(track[i + 5].at - track[i - 5].at); };
  int station = 0;
  for (int i = 1; i < track.size(); ++i) station = chord(i) > chord(station) ? i : station;
  return station;
}

float cost_of_kink(const Match::Pair& a, const Match::Pair& b) {
  return kCostOfKink * squared(a.tangent - b.tangent);
}

/// In the Viterbi search, a match between one of its pairs and the next.
struct State {
  const Match* match = nullptr;
  const Match::Pair* pair = nullptr;
  float total = std::numeric_limits<float>::infinity();
  const State* before = nullptr;
};

}  // namespace

std::vector<Link> best_links(const ContourTrack& drawn, const StretchIndex& index, Seeding seeding,
                             std::span<const float> leeway) {
  const int size = drawn.size();
  const std::vector<Match> matches = MatchFinder(drawn, leeway).matches(index, seeding);
  const int start = straightest_station(drawn);
  const Match::Pair& seam = matches.front().pairs[start];

  std::size_t pairs = 0;
  for (const Match& match : matches) pairs += match.pairs.size();
  std::vector<State> states;
  // They point to each other, so they must stay in place.
  states.reserve(pairs);
  std::vector<const State*> latest(matches.size());  // of each match, if it had the last station
  const State* best = nullptr;
  for (int i = 0; i < size; ++i) {
    const int station = (start + i) % size;
    const float bend = drawn.bend(station);
    const float splice = kCostOfSplice + kCostOfBend * bend * bend;
    // Splices are tried only from the best match so far, and from the contour itself.
    const std::array<const State*, 2> others = {best, latest.front()};
    best = nullptr;
    for (std::size_t m = 0; m < matches.size(); ++m) {
      const Match& match = matches[m];
      const int pair = station - match.first + (station < match.first ? size : 0);
      if (pair + 1 >= std::ssize(match.pairs)) {
        latest[m] = nullptr;
        continue;
      }
      State& state = states.emplace_back(State{&match, &match.pairs[pair]});
      const auto try_after = [&](const State* before, float total) {
        if (total < state.total) state = {&match, state.pair, total, before};
      };
      if (i == 0) try_after(nullptr, cost_of_kink(seam, *state.pair));
      if (latest[m] != nullptr && (pair > 0 || m == 0)) try_after(latest[m], latest[m]->total);
      for (const State* other : others) {
        if (other != nullptr)
          try_after(other, other->total + splice + cost_of_kink(other->pair[1], *state.pair));
      }
      state.total += state.pair->cost + (i + 1 == size ? cost_of_kink(state.pair[1], seam) : 0);
      latest[m] = &state;
      if (best == nullptr || state.total < best->total) best = &state;
    }
  }

  std::vector<Link> links(size);
  for (int i = size - 1; best != nullptr; --i, best = best->before)
    links[(start + i) % size] = {best->match->source, best->pair[0].place, best->pair[1].place};
  return links;
}

}  // namespace fewfont
