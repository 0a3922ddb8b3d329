#pragma once

#include "synthesis/drawing/generator_interface.h"

namespace fewfont {

/// Builds on what another generator draws, and so has that one's content faces.
class WrappingGenerator : public GeneratorInterface {
 public:
  explicit WrappingGenerator(std::unique_ptr<GeneratorInterface> drawing)
      : drawing_(std::move(drawing)) {}

  std::vector<const Face*> contents(char32_t character, std::size_t most) override {
    return drawing_->contents(character, most);
  }

 protected:
  GeneratorInterface& drawing() { return *drawing_; }

 private:
  std::unique_ptr<GeneratorInterface> drawing_;
};

}  // namespace fewfont
