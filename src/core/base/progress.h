#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <string_view>

namespace fewfont {

/// Told how far a stage has come. Called from any thread, but from one at a time.
using Progress = std::function<void(std::string_view stage, std::size_t done, std::size_t total)>;

/// Counts the work that several threads finish.
class ProgressCounter {
 public:
  ProgressCounter(const Progress& progress, std::string_view stage, std::size_t total)
      : progress_(progress), stage_(stage), total_(total) {}

  void add(std::size_t finished) {
    const std::scoped_lock lock(mutex_);
    done_ += finished;
    if (progress_) progress_(stage_, done_, total_);
  }

 private:
  const Progress& progress_;
  std::string_view stage_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::mutex mutex_;
};

}  // namespace fewfont
