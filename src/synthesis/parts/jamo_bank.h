#pragma once

#include <map>
#include <optional>

#include "core/geometry/descriptor.h"
#include "synthesis/parts/jamo_layout.h"

namespace fewfont {

/// The jamo of the samples' syllables, and what they show of where the font puts each. Safe to
/// share among threads.
class JamoBank {
 public:
  struct Donor {
    char32_t character;
    Jamo jamo;
    float advance;
    CutGlyph parts;
    PartBoxes boxes;
    PartBoxes predicted;
    /// For each part, the penalty for a doubtful cut and for being unlike the jamo's other copies.
    std::array<float, kMostParts + 1> flaws;
  };

  struct Choice {
    const Donor* donor = nullptr;
    int part = 0;
    float cost = 0;
  };

  explicit JamoBank(std::span<const Glyph> samples);

  std::span<const Donor> donors() const { return donors_; }
  /// Whether the samples are a print face's, whose contours should be copied exactly.
  bool is_print() const { return is_print_; }
  /// Of the usual syllable.
  float size() const { return size_; }

  CutGlyph cut_syllable(const Glyph& syllable) const;

  /// These two are to be trusted only with many donors.
  PartBoxes predicted_boxes(const Jamo& jamo) const { return layout_.predict(jamo); }
  float predicted_advance(const Jamo& jamo) const;

  /// The copy of a part of the syllable that best suits the box.
  std::optional<Choice> choose(const Jamo& jamo, int part, const Box& box) const;

 private:
  void learn_layout();
  void find_flaws();

  bool is_print_ = false;
  bool has_square_ends_ = false;
  float size_ = 1;
  std::optional<float> common_advance_;
  std::vector<Donor> donors_;
  /// By the part and its jamo.
  std::map<std::pair<int, int>, std::vector<const Donor*>> copies_;
  JamoLayout layout_;
  JamoRegression advance_;
};

}  // namespace fewfont
