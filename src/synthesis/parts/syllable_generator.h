#pragma once

#include <map>

#include "synthesis/parts/own_syllables.h"
#include "synthesis/parts/rare_syllables.h"
#include "synthesis/parts/wrapping_generator.h"

namespace fewfont {

/// Puts Hangul syllables together from the samples' own jamo, and the rare ones from the common
/// ones' parts. Another generator draws what is left, and every other character.
class SyllableGenerator : public WrappingGenerator {
 public:
  /// Borrows the samples and the library.
  SyllableGenerator(std::span<const Glyph> samples, std::span<const Face> library,
                    std::unique_ptr<GeneratorInterface> drawing);

  std::vector<DrawnGlyph> draw(std::u32string characters, const Progress& progress,
                               const Face* content) override;

 private:
  /// What the other generator drew, with as many of the samples' own jamo as suit it.
  struct Drawn {
    DrawnGlyph whole;
    Assembly parts;
    bool can_donate = false;

    CutSyllable as_donor() const { return {jamo_of(whole.glyph.character), parts}; }
  };

  /// How a character is to be made. With neither copies nor donors it is drawn whole.
  struct Plan {
    Choices copies;
    RareDonors donors;
  };

  Plan plan_for(char32_t character) const;
  JamoLayout measured_correction(const Progress& progress);
  void draw_missing(std::u32string characters, const Progress& progress);
  /// The first of the syllables that has been drawn and can give its parts, with all its counters
  /// if any has; else null.
  const Drawn* first_donor(std::u32string_view syllables) const;
  DrawnGlyph from_samples(char32_t syllable, const Choices& copies) const;
  DrawnGlyph from_drawn(char32_t syllable, const RareDonors& donors) const;

  std::span<const Glyph> samples_;
  std::span<const Face> library_;
  std::unique_ptr<JamoBank> bank_;
  std::optional<JamoLayout> correction_;
  std::map<char32_t, Drawn> drawn_;
  std::map<const Face*, JamoLayout> layouts_;  // of the faces that donors came from
};

}  // namespace fewfont
