#include "support/notes.h"

#include <ranges>

#include "core/base/median.h"
#include "core/geometry/field_frame.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

constexpr std::u32string_view kWords =
    U"the and we you it was for with have from this that they will all been when our there about "
    U"garden letter morning kitchen window quiet journey village summer bread apples evening "
    U"walked brought finally remember weather friends happy lazy next six enjoy quite market river "
    U"keep warm visit soon love home children school music yellow coffee blue just over very";

/// The size of a small letter, in the face's units. A syllable is 2.25 times as high.
float letter_size(const Face& face, std::u32string_view text) {
  const Script script = main_script(text);
  std::vector<float> sizes;
  for (const char32_t c : text) {
    if (script == kLatin ? std::u32string_view(U"aemnou").contains(c) : is_typical(c)) {
      const Glyph glyph = face.glyph(c);
      const float height = bounds(glyph.outline).height();
      sizes.push_back(script == kLatin ? std::sqrt(height * glyph.advance) : height / 2.25F);
    }
  }
  return median(sizes);
}

/// An outline's ink as points, about its centre, and how far each place is from it.
struct Ink {
  static constexpr float kPixels = 20;  // to a small letter
  static constexpr float kReach = kPixels / 5;

  Ink(const Outline& outline, float scale) {
    const FieldFrame frame(outline, Transform::scaling(scale * kPixels), kReach + 2);
    field = frame.field(outline, kReach + 1);
    for (int y = 0; y < field.height; ++y) {
      for (int x = 0; x < field.width; ++x) {
        if (field.at(x, y) > -0.3F) points.push_back({x + 0.5F, y + 0.5F});
      }
    }
    for (const Point point : points) centre = centre + point * (1.0F / points.size());
  }

  float share_far_from(const Ink& other, Point shift) const {
    const auto is_far = [&](Point at) {
      return value_at(other.field, at - centre + other.centre + shift) < -kReach;
    };
    return std::ranges::count_if(points, is_far) / std::max<float>(points.size(), 1);
  }

  bool is_like(const Ink& copy) const {
    for (const float y : {0, -2, 2, -4, 4}) {
      for (const float x : {0, -2, 2, -4, 4}) {
        if (share_far_from(copy, {x, y}) <= 0.05F && copy.share_far_from(*this, {-x, -y}) <= 0.15F)
          return true;
      }
    }
    return false;
  }

  Field field;
  std::vector<Point> points;
  Point centre;
};

}  // namespace

std::u32string made_up_prose(Script script, std::u32string_view available, std::size_t count,
                             Random& random) {
  std::vector<std::u32string> words;
  if (script == kLatin) {
    for (const auto word : std::views::split(kWords, U' '))
      words.emplace_back(word.begin(), word.end());
  } else {
    std::u32string own(available);
    std::erase_if(own, [&](char32_t c) { return script_of(c) != script || !is_typical(c); });
    random.shuffle(own);
    for (int i = 0; i < 90; ++i) {
      std::u32string& word = words.emplace_back();
      // Some characters are far commoner than others.
      for (std::size_t k = 1 + random.below(4); k > 0; --k)
        word += own[random.below(1 + random.below(std::min<std::size_t>(own.size(), 200)))];
    }
  }
  std::u32string text;
  for (bool starts_sentence = true; text.size() < count;) {
    std::u32string word = random.pick(words);
    if (starts_sentence) word[0] = to_capital(word[0]);
    starts_sentence = random.chance(0.14F);
    if (starts_sentence) word += script == kHan ? U'。' : U'.';
    if (!starts_sentence && random.chance(0.07F)) word += script == kHan ? U'，' : U',';
    std::erase_if(word, [&](char32_t c) { return !available.contains(c); });
    text += script == kHan ? word : word + U' ';
  }
  return text;
}

WrittenNote written_note(std::u32string_view text, const Hand& hand,
                         const std::function<float(char32_t, char32_t)>& kerning,
                         Stationery stationery, Random& random) {
  const float size = random.between(3, 4.2F);  // millimetres
  const float scale = size / letter_size(hand.face, text);
  const float pitch =
      size * (main_script(text) == kLatin ? random.between(3.6F, 4.6F) : random.between(3, 4));
  const auto advance = [&](std::size_t i) {
    if (text[i] == ' ') return size;
    const float kern = i + 1 < text.size() ? kerning(text[i], text[i + 1]) : 0;
    return scale * (hand.face.glyph(text[i]).advance + kern * hand.face.info().units_per_em);
  };
  const auto room_for_word = [&](std::size_t i) {
    float room = advance(i);
    for (++i; i < text.size() && script_of(text[i - 1]) != kHan && text[i] != ' '; ++i)
      room += advance(i);
    return room;
  };
  const float slope = random.around_zero(0.04F);
  const float phase = random.between(0, 7);
  const auto rippled = [&](Point at) {
    const Point t = at * (1 / size);
    return at + Point{0.05F * std::sin(1.7F * t.x + t.y + phase),
                      0.05F * std::sin(1.3F * t.x - t.y) +
                          0.25F * std::sin(0.2F * t.x + 0.1F * t.y + phase) + slope * t.x} *
                    size;
  };
  WrittenNote note;
  note.lightness = a4_page([&](cairo_t* canvas) {
    if (stationery != Stationery::kPlain) rule(canvas, stationery, random);
    Point pen = {20, 265};
    for (std::size_t i = 0; i < text.size(); pen.x += advance(i++)) {
      if (text[i] == ' ') continue;
      if (pen.x + room_for_word(i) > 192) pen = {random.between(19, 23), pen.y - pitch};
      Outline outline = transformed(hand.face.glyph(text[i]).outline, {scale, scale, 0, pen});
      for (Contour& contour : outline) {
        for (Node& node : contour) node.at = rippled(node.at);
      }
      const float lightness = 1 - hand.darkness * random.between(0.9F, 1.05F);
      cairo_set_source_rgb(canvas, lightness, lightness, lightness);
      fill(canvas, outline);
      note.copies[text[i]].push_back(transformed(outline, Transform::scaling(1 / size)));
    }
  });
  return note;
}

std::vector<Glyph> wrongly_cut(std::span<const Glyph> read, const WrittenNote& note) {
  std::vector<float> scales;
  for (const Glyph& glyph : read)
    scales.push_back(bounds(note.copies.at(glyph.character).front()).height() /
                     bounds(glyph.outline).height());
  std::vector<Glyph> wrong;
  for (const Glyph& glyph : read) {
    const Ink ink(glyph.outline, median(scales));
    const auto is_like = [&](const Outline& copy) { return ink.is_like(Ink(copy, 1)); };
    if (std::ranges::none_of(note.copies.at(glyph.character), is_like)) wrong.push_back(glyph);
  }
  return wrong;
}

}  // namespace fewfont
