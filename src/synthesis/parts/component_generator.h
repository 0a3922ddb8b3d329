#pragma once

#include "synthesis/parts/component_bank.h"
#include "synthesis/parts/wrapping_generator.h"

namespace fewfont {

/// Gives the Han characters that another generator draws the samples' own components.
class ComponentGenerator : public WrappingGenerator {
 public:
  /// Borrows the samples.
  ComponentGenerator(std::span<const Glyph> samples, std::unique_ptr<GeneratorInterface> drawing)
      : WrappingGenerator(std::move(drawing)), samples_(samples) {}

  std::vector<DrawnGlyph> draw(std::u32string characters, const Progress& progress,
                               const Face* content) override;

 private:
  std::span<const Glyph> samples_;
  std::unique_ptr<ComponentBank> bank_;
};

}  // namespace fewfont
