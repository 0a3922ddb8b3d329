#pragma once

#include <atomic>

#include "studio/open_project.h"

namespace fewfont {

inline constexpr std::size_t kLargestUpload = 128 * kMebibyte;
inline constexpr std::size_t kLargestMessage = kMebibyte;
inline constexpr std::size_t kMostUploadedFiles = 500;

struct Request {
  std::string_view action;
  std::string_view json;
  std::vector<DroppedFile> files;
  std::function<bool()> is_abandoned;
};

struct Reply {
  int status = 200;
  std::string type;
  std::string body;
};

/// What the page can ask for, apart from HTTP. Any thread may call.
class Routes {
 public:
  explicit Routes(OpenProject& open_project) : open_project_(open_project) {}

  /// A failure is a reply too. Work stops soon after the request is abandoned.
  Reply answer(const Request& request);

  /// How far the download has come.
  struct Meter {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> total = 0;
  };

 private:
  OpenProject& open_project_;
  Meter meter_;
};

Reply refusal(int status, const std::string& message);

}  // namespace fewfont
