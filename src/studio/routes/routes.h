#pragma once

#include <atomic>

#include "studio/project_list.h"

namespace fewfont {

inline constexpr std::size_t kLargestUpload = 256 * kMebibyte;
inline constexpr std::size_t kLargestMessage = kMebibyte;
inline constexpr std::size_t kMostUploadedFiles = 20000;

// The body of a request or a reply is a line of JSON, and after it any bytes that it speaks of.

struct Request {
  std::string_view action;
  std::string_view body;
  std::function<bool()> is_abandoned = [] { return false; };
};

struct Reply {
  int status = 200;
  std::string body;
};

/// What the page can ask for, whatever carries it. Any thread may call.
class Routes {
 public:
  Routes(const Resources& resources, Storage& storage)
      : library_(resources.library), projects_(resources, storage) {}

  ProjectList& projects() { return projects_; }

  /// A failure is a reply too, but Deferred is thrown. Work stops soon after the request is
  /// abandoned.
  Reply answer(const Request& request);

  /// How far the download has come.
  struct Meter {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> total = 0;
  };

 private:
  std::span<const Face> library_;
  ProjectList projects_;
  Meter meter_;
};

/// The reply to "about", which never changes.
Reply about_studio();

Reply refusal(int status, const std::string& message);

}  // namespace fewfont
