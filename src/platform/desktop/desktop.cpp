#include "platform/desktop.h"

#include <glib.h>

#include <array>

namespace fewfont {

Path user_data_folder() {
  return g_get_user_data_dir();
}

void open_in_browser(std::string address) {
  std::string program = "xdg-open";
  std::array<char*, 3> words = {program.data(), address.data(), nullptr};
  g_spawn_async(nullptr, words.data(), nullptr, G_SPAWN_SEARCH_PATH, nullptr, nullptr, nullptr,
                nullptr);
}

}  // namespace fewfont
