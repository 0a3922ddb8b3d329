#pragma once

#include <functional>
#include <optional>

#include "pipeline/typeface/options.h"

namespace fewfont {

inline constexpr int kUsualPort = 8462;

/// Serves the studio for the project in `folder` on the loopback address, until the process ends.
/// Port 0 is any free one. With no port it is `kUsualPort` if that is free, and else any.
void serve_studio(const Resources& resources, const Path& folder, std::optional<int> port,
                  const std::function<void(const std::string& address)>& on_listening);

}  // namespace fewfont
