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
  /// Whether they are letters, from which syllables or ideographs are to be drawn.
  bool is_for_squares = false;

  /// Whether most samples have more pieces, or more holes, than usual.
  bool most_have_more(int Topology::* count) const;
};

/// Null for samples from which the model draws the script as they are.
std::unique_ptr<Effect> effect_of(std::span<const Glyph> samples, std::span<const Face> library,
                                  Script script);

/// Of many samples only some, since each takes a few milliseconds.
std::vector<Glyph> without_effect(std::span<const Glyph> samples, const Effect& effect);

// Each is null unless the samples have that effect.
std::unique_ptr<Effect> dotted_effect(const EffectEvidence& evidence);
std::unique_ptr<Effect> shadow_effect(const EffectEvidence& evidence);
std::unique_ptr<Effect> hollow_effect(const EffectEvidence& evidence);
std::unique_ptr<Effect> hairline_effect(const EffectEvidence& evidence);
std::unique_ptr<Effect> stencil_effect(const EffectEvidence& evidence);

/// Whether the strokes are speckled, hatched or frayed.
bool is_textured(const EffectEvidence& evidence);

}  // namespace fewfont
