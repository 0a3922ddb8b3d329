#pragma once

#include "finishing/joining/joined_hand.h"

namespace fewfont {

/// What is beside a letter on one side.
enum Link : std::uint8_t { kLowLink, kHighLink, kNoLink };
inline constexpr std::array kLinks = {kLowLink, kHighLink, kNoLink};
/// By flank.
using Links = std::array<Link, 2>;

struct LetterBrief {
  std::array<char32_t, 2> letters;  // at its two sides
  /// Whether a designer made it meet its neighbours, so that a side which does stays as it is.
  bool is_spaced = false;
  /// Whether it touches few of the letters that may follow it, as it is spaced.
  bool misses_others = false;
  float added_room = 0;    // by the spacing slider, in units
  bool is_parted = false;  // whether the letter is to stand apart from all others
};

/// Takes back the spacing slider's room, which goes into a joining letter's exit stroke instead.
Glyph without_room(Glyph glyph, float added_room);

/// A glyph in a form, and how far its body has moved to the right.
struct LetterForm {
  Glyph glyph;
  float shift = 0;
};

/// One letter or ligature, which can be drawn with any links that it has.
class JoinedLetter {
 public:
  /// Borrows the hand.
  JoinedLetter(Glyph glyph, const LetterBrief& brief, const JoinedHand& hand);

  bool joins(Flank flank) const { return joins_[flank]; }
  /// Whether that link gives another shape than the low one.
  bool has(Flank flank, Link link) const { return connectors_[flank][link].has_value(); }
  /// A link that it does not have counts as the low one.
  LetterForm form(Links links) const;

 private:
  void plan(Flank flank, const LetterBrief& brief);
  bool meets(Flank flank) const;

  Glyph glyph_;  // without the slider's room
  float half_room_;
  const JoinedHand* hand_;
  Outline ink_;  // without overlaps
  LetterStrokes strokes_;
  std::array<bool, 2> joins_ = {};
  std::array<std::array<std::optional<Connector>, kLinks.size()>, 2> connectors_;
};

}  // namespace fewfont
