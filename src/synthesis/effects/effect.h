#pragma once

#include <map>
#include <memory>
#include <optional>

#include "core/font/face.h"
#include "core/tracing/topology.h"

namespace fewfont {

/// A treatment of strokes that is too fine for the model's pixels, such as an outline. It is taken
/// off the samples, the plain style is drawn, and it is put back on. Safe to share among threads.
class Effect {
 public:
  virtual ~Effect() = default;

  /// The sample must have no overlaps.
  virtual Outline plain(const Glyph& sample) const = 0;
  /// Nothing if it cannot be imitated.
  virtual std::optional<Outline> applied(const Outline& plain) const = 0;
};

/// What an effect is told by.
struct EffectEvidence {
  std::span<const Glyph> samples;  // a few, without overlaps
  std::span<const Face> library;
  float pixel;                         // the side of one of the model's, in the samples' units
  std::map<char32_t, Topology> usual;  // of the samples' characters
};

/// Null for samples that the model draws as they are.
std::unique_ptr<Effect> effect_of(std::span<const Glyph> samples, std::span<const Face> library);

/// Of many samples only some, since each takes a few milliseconds.
std::vector<Glyph> without_effect(std::span<const Glyph> samples, const Effect& effect);

// Each is null unless the samples have that effect.
std::unique_ptr<Effect> dotted_effect(const EffectEvidence& evidence);
std::unique_ptr<Effect> hollow_effect(const EffectEvidence& evidence);
std::unique_ptr<Effect> hairline_effect(const EffectEvidence& evidence);

/// Whether the strokes are speckled, hatched or frayed.
bool is_textured(const EffectEvidence& evidence);

}  // namespace fewfont
