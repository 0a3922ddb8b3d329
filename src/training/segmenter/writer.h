#pragma once

#include "training/segmenter/hands.h"

namespace fewfont {

/// One character as it was written: an outline, or else the strokes of a pen.
struct WrittenCharacter {
  char32_t character = 0;
  Outline outline = {};
  std::vector<Stroke> strokes = {};

  void move_points(const auto& moved) {
    for (Contour& contour : outline) {
      for (Node& node : contour) node.at = moved(node.at);
    }
    for (Stroke& stroke : strokes) {
      for (Point& point : stroke) point = moved(point);
    }
  }
  Box box() const;
};

/// Smooth random ripples.
class Ripples {
 public:
  /// Points move by about `amount`, and change their way every `wavelength`.
  Ripples(Random& random, float amount, float wavelength);
  Point operator()(Point at) const;

 private:
  struct Wave {
    Point frequency, push;
    float phase;
  };
  std::array<Wave, 3> waves_{};
};

/// A made-up person, who writes random words after a hand: with its outlines, or along its centre
/// lines with a pen, which may join the letters. Lengths are in letter sizes, as a hand's are.
class Writer {
 public:
  /// Borrows all three. One that `prints` sets the hand's glyphs as they are.
  Writer(const Hands& hands, const Hand& hand, Random& random, bool prints);

  /// A word that starts at `x`, which is moved on to where the next may start.
  std::vector<WrittenCharacter> word(float& x);

  bool prints() const { return prints_; }
  float line_pitch() const { return line_pitch_; }
  float half_height() const { return hand_.half_height(); }
  /// How unsteady the writing is, from 0 to 1.
  float unsteadiness() const { return unsteadiness_; }
  /// Half the pen's width, or what is added to each side of an outline.
  float pen_radius() const { return pen_radius_; }
  float emboldening() const { return emboldening_; }

 private:
  enum class Text : std::uint8_t { kProse, kCapitals, kAnyLetters, kPairs };

  std::u32string spelling();
  WrittenCharacter written(char32_t character, float& advance);
  void join(WrittenCharacter& first, WrittenCharacter& second);

  const Hand& hand_;
  Random& random_;
  bool prints_;
  bool is_square_;
  bool has_pen_ = false;
  std::vector<const Hand*> other_hands_;  // that some letters are taken from
  Text text_ = Text::kProse;
  float unsteadiness_ = 0;
  float join_chance_ = 0;
  float tracking_ = 0;
  float word_space_ = 0;
  float line_pitch_ = 0;
  float pen_radius_ = 0;
  float emboldening_ = 0;
  float ascent_ = 1, descent_ = 1;  // factors on what lies beyond the small letters
  Transform style_;
};

}  // namespace fewfont
