#pragma once

#include <memory>

#include "platform/images.h"

namespace fewfont {

/// A part of an SVG's page, and the pixels to draw it on.
struct SvgView {
  Point corner;  // the top left one, in the page's pixels, where y points down
  float scale;
  int width, height;
};

struct FilledPath {
  Outline outline;  // in the view's pixels, with y pointing up
  std::string colour;
  bool is_even_odd;
};

/// A parsed SVG, which can load no other file. Bad input throws an Error that gives the cause, but
/// not the file. For one thread at a time.
class SvgDocument {
 public:
  explicit SvgDocument(std::string_view bytes);

  /// Of the page, in its pixels; nothing if it is empty.
  std::optional<Point> size() const { return size_; }

  // These two need a size.
  DecodedImage rendered(const SvgView& view) const;
  /// Every filled shape, with its styles and transforms applied, to a fifth of a pixel. A
  /// browser gives only pixels, and so none.
  std::vector<FilledPath> filled_paths(const SvgView& view) const;

 private:
  std::shared_ptr<void> handle_;
  std::optional<Point> size_;
};

}  // namespace fewfont
