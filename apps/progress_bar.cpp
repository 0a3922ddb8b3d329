#include "progress_bar.h"

#include <chrono>
#include <format>
#include <iostream>

#include "platform/system.h"

namespace fewfont {

Progress progress_bar() {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  const bool terminal = standard_error_is_terminal();
  return [terminal, due = Clock::now() + (terminal ? 500ms : 5000ms), shown = false](
             std::string_view stage, std::size_t done, std::size_t total) mutable {
    constexpr std::size_t kWidth = 30;
    if (Clock::now() < due && !(done == total && shown)) return;
    due = Clock::now() + (terminal ? 100ms : 5000ms);
    shown = done < total;
    // The cursor goes back to the start, so that an error message replaces the bar.
    std::cerr << std::format("{} [{:<{}}] {}/{}{}", stage, std::string(kWidth * done / total, '#'),
                             kWidth, done, total, terminal && shown ? '\r' : '\n');
  };
}

}  // namespace fewfont
