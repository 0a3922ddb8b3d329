#pragma once

#include <span>

#include "synthesis/network/settings.h"

namespace fewfont {

/// Everything that decides a training run but its data and its length; docs/training.md lists the
/// settings. A recipe may be `based_on` another file, and then says only how it differs. Each of
/// `changes` is of the form name=value.
Settings read_recipe(const Path& file, std::span<const std::string> changes = {});

}  // namespace fewfont
