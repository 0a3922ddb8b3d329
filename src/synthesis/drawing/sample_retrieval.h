#pragma once

#include <deque>
#include <mutex>

#include "core/geometry/descriptor.h"
#include "synthesis/model.h"

namespace fewfont {

/// Picks, out of many samples, those that show most of a character: the same jamo or radical in the
/// same place, or n for m. Borrows all that it is given, and is safe to share among threads.
class SampleRetrieval {
 public:
  struct Pick {
    std::vector<std::shared_ptr<const Model::StyleTokens>> tokens;
    float likeness;  // from 0 to 1
  };

  /// Holds the samples of `script` that the face has.
  SampleRetrieval(const Model& model, const FittedFace& content, std::span<const Glyph> samples,
                  Script script);

  /// Nothing if there are too few samples to choose from. The face must have the character.
  std::optional<Pick> pick_for(char32_t character) const;

 private:
  /// Encoded when it is first picked.
  struct Entry {
    const Glyph* sample = nullptr;
    Descriptor content;
    std::once_flag encoded;
    std::shared_ptr<const Model::StyleTokens> tokens;
  };

  void fill() const;
  std::shared_ptr<const Model::StyleTokens> tokens_of(Entry& entry) const;

  const Model& model_;
  const FittedFace& content_;
  std::span<const Glyph> samples_;
  Script script_;
  mutable std::once_flag filled_;
  mutable std::deque<Entry> entries_;
};

}  // namespace fewfont
