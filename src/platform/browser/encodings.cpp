#include "platform/encodings.h"

#include <format>

#include "core/base/error.h"
#include "core/base/random.h"
#include "platform/browser/page.h"

namespace fewfont {

/// The page answers with "=" and the text, or with "!".
std::string recoded(const std::string& bytes, const std::string& encoding) {
  const std::string answer =
      from_page(std::format("text {} {}", encoding, stable_hash(bytes)), bytes);
  if (!answer.starts_with('=')) throw Error("the text is not " + encoding);
  return answer.substr(1);
}

}  // namespace fewfont
