#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace fewfont {

/// Numbered items, gathered into groups by links between pairs of them.
class Groups {
 public:
  explicit Groups(std::size_t count) : leaders_(count) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  void link(std::size_t a, std::size_t b) {
    const auto [first, second] = std::minmax({leader(a), leader(b)});
    leaders_[second] = first;
  }

  /// The items by group, in their own order.
  template <class T>
  std::vector<std::vector<T>> gather(std::vector<T> items) {
    std::vector<std::vector<T>> groups;
    std::vector<std::size_t> places(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (leader(i) == i) {
        places[i] = groups.size();
        groups.emplace_back();
      }
      groups[places[leader(i)]].push_back(std::move(items[i]));
    }
    return groups;
  }

 private:
  std::size_t leader(std::size_t item) {
    while (leaders_[item] != item) item = leaders_[item] = leaders_[leaders_[item]];
    return item;
  }

  std::vector<std::size_t> leaders_;
};

}  // namespace fewfont
