#include "pipeline/typeface/join_settings.h"

namespace fewfont {

JoinSettings join_settings(const Samples& samples, const GenerateOptions& options,
                           float units_per_em, bool is_extended) {
  JoinSettings settings{.samples = joinedness_of(samples),
                        .added_room = options.styling.spacing / 100 * units_per_em};
  settings.is_wanted = options.join.value_or(settings.samples != Joinedness::kApart);
  if (is_extended) {
    std::ranges::set_difference(characters_of(samples.glyphs), samples.font->joined,
                                std::back_inserter(settings.own.emplace()));
  }
  return settings;
}

}  // namespace fewfont
