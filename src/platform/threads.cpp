#include "platform/threads.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include "core/base/deferred.h"
#include "platform/system.h"

namespace fewfont {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  DeferredBatch batch;
  const auto drain = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) batch.attempt([&] { work(i); });
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  for (std::size_t i = 1; i < std::min<std::size_t>(count, core_count()); ++i) {
    workers.push_back(std::async(std::launch::async, drain));
  }
  drain();
  for (auto& worker : workers) worker.get();
  batch.finish();
}

}  // namespace fewfont
