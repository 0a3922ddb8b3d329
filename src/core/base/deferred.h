#pragma once

#include <atomic>

namespace fewfont {

/// Thrown where work needs something that it cannot wait for, as in a browser, which answers only
/// between calls. The need has been made known, and the call is made again once it is met. It is no
/// exception of the standard kind, so that no handler of errors takes it for one.
struct Deferred {};

/// Lets every piece of some work make its needs known, so that they are met together. Any thread
/// may call.
class DeferredBatch {
 public:
  void attempt(const auto& work) {
    try {
      work();
    } catch (const Deferred&) {
      is_deferred_ = true;
    }
  }

  /// Throws Deferred if an attempt did.
  void finish() const {
    if (is_deferred_) throw Deferred();
  }

 private:
  std::atomic<bool> is_deferred_ = false;
};

}  // namespace fewfont
