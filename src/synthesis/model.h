#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/base/path.h"
#include "core/font/licence.h"
#include "core/geometry/warp.h"
#include "synthesis/image_to_image_model.h"

namespace fewfont {

/// A trained model on the CPU. Each call runs on the calling thread alone, and any number of
/// threads may call at once.
class Model {
 public:
  /// One encoded sample, and the style that several make together.
  struct StyleTokens;
  struct Style;

  /// From the bytes of a model file; `name` is for messages. Without a loader for them,
  /// image-to-image networks are refused.
  Model(const Path& name, std::string_view bytes, ImageToImageLoader load_image_to_image = nullptr);

  /// Stands for a model that other processes run. Only `licences` is to be called.
  explicit Model(Licences licences) : licences_(std::move(licences)) {}

  /// A line on how long it was trained.
  const std::string& training() const { return training_; }

  /// Those of the fonts that it learned from.
  const Licences& licences() const { return licences_; }

  /// Set if the file holds such a network, and then the other functions are not to be called.
  const ImageToImageModel* image_to_image() const { return image_to_image_.get(); }

  std::shared_ptr<const StyleTokens> encode(const FieldPair& sample) const;

  std::shared_ptr<const Style> style(
      std::span<const std::shared_ptr<const StyleTokens>> tokens) const;

  /// The warp that puts a content glyph's strokes where the style has them.
  Warp move(const Style& style, const Field& content) const;

  /// A moved glyph with the style's strokes. Its values are distances only near the edge. With
  /// `freedom` 0 the painter keeps every stroke where it is, and with 1 it redraws at will.
  Field paint(const Style& style, const Field& moved, float freedom) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
  std::shared_ptr<const ImageToImageModel> image_to_image_;
  std::string training_;
  Licences licences_;
};

}  // namespace fewfont
