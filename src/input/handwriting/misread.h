#pragma once

#include <memory>
#include <span>

#include "core/base/error.h"
#include "core/font/face.h"
#include "core/geometry/annotated_picture.h"
#include "input/handwriting/ink_groups.h"
#include "platform/graphics.h"

namespace fewfont {

/// A page that does not match its text.
class Misread : public Error {
 public:
  Misread(const Error& error, AnnotatedPicture found)
      : Error(error), found_(std::make_shared<AnnotatedPicture>(std::move(found))) {}

  /// The page with what was found on it numbered, each beside the text's character of that number.
  const AnnotatedPicture& found() const { return *found_; }
  std::string png() const { return to_png(found_->annotations, found_->lightness, found_->scale); }

 private:
  std::shared_ptr<const AnnotatedPicture> found_;
};

/// Small enough to show. Its annotations are to be in pixels of `darkness`.
AnnotatedPicture picture_of_page(const Field& darkness);

AnnotatedPicture numbered_picture(const Field& darkness, std::span<const Written> found,
                                  std::u32string_view text, std::span<const Face> library);

}  // namespace fewfont
