#pragma once

#include <memory>
#include <span>

#include "core/base/error.h"
#include "core/font/face.h"
#include "input/handwriting/ink_groups.h"

namespace fewfont {

/// A page that does not match its text.
class Misread : public Error {
 public:
  Misread(const Error& error, std::string png)
      : Error(error), png_(std::make_shared<std::string>(std::move(png))) {}

  /// The page with what was found on it numbered, each beside the text's character of that number.
  const std::string& png() const { return *png_; }

 private:
  std::shared_ptr<const std::string> png_;
};

std::string numbered_picture(const Field& darkness, std::span<const Written> found,
                             std::u32string_view text, std::span<const Face> library);

}  // namespace fewfont
