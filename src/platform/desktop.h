#pragma once

#include <string>

#include "core/base/path.h"

namespace fewfont {

// Services of the desktop that the studio's program uses.

/// Where programs keep what a person makes with them.
Path user_data_folder();

/// Does nothing where there is no browser.
void open_in_browser(std::string address);

}  // namespace fewfont
