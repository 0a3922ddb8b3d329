#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/files.h"
#include "model/translator.h"

namespace fewfont {

/// A trained model on the CPU. Each call runs on the calling thread alone, and any number of
/// threads may call at once.
class Model {
 public:
  /// What one sample says about a style, and what several say together.
  struct Evidence;
  struct Style;

  explicit Model(const Path& file);

  /// A line on how long it was trained.
  const std::string& training() const { return training_; }

  /// Set if the file holds a picture network, and then the other functions are not to be called.
  const std::optional<Translator>& translator() const { return translator_; }

  std::vector<std::shared_ptr<const Evidence>> study(std::span<const FieldPair> samples) const;
  std::shared_ptr<const Style> style(
      std::span<const std::shared_ptr<const Evidence>> evidence) const;

  /// The content glyphs in the style; the results are distances only near the edge. With `freedom`
  /// 0 the painter keeps every stroke where the mover put it, and with 1 it redraws at will.
  std::vector<Field> draw(const Style& style, std::span<const Field> contents, float freedom) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
  std::optional<Translator> translator_;
  std::string training_;
};

}  // namespace fewfont
