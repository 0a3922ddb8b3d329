#pragma once

#include <deque>
#include <mutex>

#include "core/base/random.h"
#include "core/font/face.h"

namespace fewfont {

/// The path of a pen.
using Stroke = std::vector<Point>;

/// A face as a model for writing. Its glyphs are in letter sizes, with y = 0 on the line through
/// the middle of its small letters or of its syllables. Safe to share among threads.
class Hand {
 public:
  enum Kind : std::uint8_t { kJoined, kUnjoined, kPrint, kKorean, kChinese, kKinds };

  /// Borrows the face.
  Hand(const Face& face, Script script);

  const Face& face() const { return *face_; }
  Kind kind() const { return kind_; }
  bool is_print() const { return is_print_; }
  /// False if it lacks the letters that it is measured by.
  bool is_usable() const { return !letters_.empty(); }
  /// Whether its centre lines look like writing, as those of a heavy or a patterned face do not.
  bool suits_pen() const { return suits_pen_; }
  /// Half the height of its small letters.
  float half_height() const { return half_height_; }
  float stroke() const { return stroke_; }
  /// Its syllables, its Han and kana, or its letters and digits; and what else it has.
  const std::u32string& letters() const { return letters_; }
  const std::u32string& others() const { return others_; }

  /// The character must be in the face.
  Glyph glyph(char32_t character) const;
  const std::vector<Stroke>& strokes(char32_t character) const;

 private:
  struct Kept {
    std::once_flag once;
    std::vector<Stroke> strokes;
  };

  bool joins() const;

  const Face* face_;
  Transform to_sizes_;
  Kind kind_ = kPrint;
  bool is_print_ = true;
  bool suits_pen_ = false;
  float half_height_ = 0.5F;
  float stroke_ = 0;
  std::u32string letters_, others_;
  mutable std::deque<Kept> kept_;
};

/// The hands of one split of a dataset, which they borrow.
class Hands {
 public:
  Hands(std::span<const Face> dataset, Split split);

  bool empty() const;
  /// The kind is drawn by a fixed share, among those that there are.
  const Hand& draw(Random& random) const;
  /// Null if there is none of that kind.
  const Hand* draw(Random& random, Hand::Kind kind) const;

 private:
  std::vector<std::unique_ptr<Hand>> all_;
  std::array<std::vector<const Hand*>, Hand::kKinds> by_kind_;
};

}  // namespace fewfont
