#include "platform/encodings.h"

#include <glib.h>

#include <memory>

#include "core/base/error.h"

namespace fewfont {

std::string recoded(const std::string& bytes, const std::string& encoding) {
  gsize size = 0;
  const std::unique_ptr<gchar, decltype(&g_free)> text(
      g_convert(bytes.data(), std::ssize(bytes), "UTF-8", encoding.c_str(), nullptr, &size,
                nullptr),
      g_free);
  if (!text) throw Error("the text is not " + encoding);
  return {text.get(), size};
}

}  // namespace fewfont
