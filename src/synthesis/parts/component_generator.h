#pragma once

#include "synthesis/drawing/generator_interface.h"
#include "synthesis/parts/component_bank.h"

namespace fewfont {

/// Gives the Han characters that another generator draws the samples' own components.
class ComponentGenerator : public GeneratorInterface {
 public:
  /// Borrows the samples.
  ComponentGenerator(std::span<const Glyph> samples, std::unique_ptr<GeneratorInterface> drawing)
      : samples_(samples), drawing_(std::move(drawing)) {}

  std::vector<DrawnGlyph> draw(std::u32string characters, const Progress& progress,
                               const Face* content) override;
  std::vector<const Face*> contents(char32_t character, std::size_t most) override {
    return drawing_->contents(character, most);
  }

 private:
  std::span<const Glyph> samples_;
  std::unique_ptr<GeneratorInterface> drawing_;
  std::unique_ptr<ComponentBank> bank_;
};

}  // namespace fewfont
