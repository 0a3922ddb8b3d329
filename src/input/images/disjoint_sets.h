#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace fewfont {

/// Union-find over numbered items.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  void unite(std::size_t a, std::size_t b) {
    const auto [first, second] = std::minmax({root(a), root(b)});
    parents_[second] = first;
  }

  /// The items by group, in their own order.
  template <class T>
  std::vector<std::vector<T>> gather(std::vector<T> items) {
    std::vector<std::vector<T>> groups;
    std::vector<std::size_t> places(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (root(i) == i) {
        places[i] = groups.size();
        groups.emplace_back();
      }
      groups[places[root(i)]].push_back(std::move(items[i]));
    }
    return groups;
  }

 private:
  std::size_t root(std::size_t item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }

  std::vector<std::size_t> parents_;
};

}  // namespace fewfont
