#include "platform/browser/page.h"

#include "core/base/deferred.h"

extern "C" {
/// Negative if nothing is supplied.
int page_size(const char* key, std::size_t key_size);
void page_copy(const char* key, std::size_t key_size, char* bytes);
void page_send(const char* key, std::size_t key_size, const char* bytes, std::size_t size);
}

// Only Emscripten has the header, and the linter reads this file too.
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
// clang-format off
EM_JS(int, page_size, (const char* key, std::size_t key_size),
      { return Module["page"].size(key, key_size); })
EM_JS(void, page_copy, (const char* key, std::size_t key_size, char* bytes),
      { Module["page"].copy(key, key_size, bytes); })
EM_JS(void, page_send, (const char* key, std::size_t key_size, const char* bytes, std::size_t size),
      { Module["page"].send(key, key_size, bytes, size); })
// clang-format on
#endif

namespace fewfont {

std::string from_page(const std::string& key, std::string_view details) {
  const int size = page_size(key.data(), key.size());
  if (size < 0) {
    to_page("need " + key, details);
    throw Deferred();
  }
  std::string bytes(size, '\0');
  page_copy(key.data(), key.size(), bytes.data());
  return bytes;
}

void to_page(const std::string& key, std::string_view bytes) {
  page_send(key.data(), key.size(), bytes.data(), bytes.size());
}

}  // namespace fewfont
