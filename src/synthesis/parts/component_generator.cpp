#include "synthesis/parts/component_generator.h"

#include "platform/threads.h"

namespace fewfont {

std::vector<DrawnGlyph> ComponentGenerator::draw(std::u32string characters,
                                                 const Progress& progress, const Face* content) {
  const bool takes_components = content == nullptr && std::ranges::any_of(characters, is_ideograph);
  std::vector<DrawnGlyph> drawn = drawing().draw(std::move(characters), progress, content);
  if (!takes_components) return drawn;
  if (!bank_) bank_ = std::make_unique<ComponentBank>(samples_);
  parallel_for(drawn.size(), [&](std::size_t i) {
    if (std::optional<Outline> outline = bank_->with_own_components(drawn[i].glyph))
      drawn[i].glyph.outline = std::move(*outline);
  });
  return drawn;
}

}  // namespace fewfont
