#include "training/segmenter/writer.h"

#include <numbers>

#include "core/text/unicode.h"

namespace fewfont {
namespace {

/// Between English's frequencies and equal ones.
constexpr std::u32string_view kProseLetters =
    U"eeeeeettttaaaaooooiiiinnnnsssshhhrrrrdddllluuuccmmmwwffggyyppbbvvkkjxqz";
constexpr std::u32string_view kPunctuation = U".,.,.,!?:;'-\"";
constexpr std::u32string_view kChinesePunctuation = U"，。，。、！？：,.";

struct StrokeEnd {
  Point at, outwards;
};

/// Where the pen leaves a letter, if `side` is 1, or comes into it, if it is -1.
std::optional<StrokeEnd> end_towards(const WrittenCharacter& letter, float side, float half) {
  std::optional<StrokeEnd> best;
  float best_reach = 0;
  for (const Stroke& stroke : letter.strokes) {
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      const Point at = stroke[i];
      if (std::abs(at.y) > 1.35F * half) continue;
      const bool is_end = stroke.size() > 2 && (i == 0 || i + 1 == stroke.size());
      // Letters are mostly left low and entered high.
      const float reach = side * (at.x - 0.45F * at.y) + (is_end ? 0.15F : 0);
      if (best && reach <= best_reach) continue;
      const Point own = is_end ? unit(at - stroke[i == 0 ? 2 : i - 2]) : Point();
      const Point usual = side > 0 ? Point{1, 0} : Point{-0.6F, -0.8F};
      best = {at, side * own.x > 0.3F ? own : usual};
      best_reach = reach;
    }
  }
  return best;
}

Stroke curve_between(const StrokeEnd& from, const StrokeEnd& to) {
  constexpr int kPieces = 8;
  const float pull = 0.38F * length(to.at - from.at);
  const Point first = from.at + from.outwards * pull;
  const Point second = to.at + to.outwards * pull;
  Stroke curve;
  for (int i = 0; i <= kPieces; ++i) {
    const float t = static_cast<float>(i) / kPieces;
    const Point middle = lerp(first, second, t);
    curve.push_back(
        lerp(lerp(lerp(from.at, first, t), middle, t), lerp(middle, lerp(second, to.at, t), t), t));
  }
  return curve;
}

}  // namespace

Box WrittenCharacter::box() const {
  Box all = bounds(outline);
  for (const Stroke& stroke : strokes) {
    for (const Point point : stroke) all.include(point);
  }
  return all;
}

Ripples::Ripples(Random& random, float amount, float wavelength) {
  constexpr float kTurn = 2 * std::numbers::pi_v<float>;
  for (Wave& wave : waves_) {
    const float angle = random.between(0, kTurn);
    wave = {
        Point{std::cos(angle), std::sin(angle)} * (random.between(0.5F, 1.5F) * kTurn / wavelength),
        {random.around_zero(amount), random.around_zero(amount)},
        random.between(0, kTurn)};
  }
}

Point Ripples::operator()(Point at) const {
  Point moved = at;
  for (const Wave& wave : waves_)
    moved = moved + wave.push * std::sin(dot(wave.frequency, at) + wave.phase);
  return moved;
}

Writer::Writer(const Hands& hands, const Hand& hand, Random& random, bool prints)
    : hand_(hand), random_(random), prints_(prints), is_square_(hand.kind() >= Hand::kKorean) {
  const bool is_joined = hand.kind() == Hand::kJoined;
  line_pitch_ = is_square_ ? random.between(2.4F, 4.6F) : random.between(2.5F, 6);
  word_space_ = random.between(0.45F, random.chance(0.7F) ? 1.2F : 3);
  if (!is_square_ && random.chance(0.2F)) text_ = static_cast<Text>(1 + random.below(3));
  if (random.chance(text_ == Text::kProse ? 0.04F : 0.5F)) tracking_ = random.between(0.3F, 2.5F);
  if (prints) return;

  unsteadiness_ = random.between(0, 1);
  has_pen_ = hand.suits_pen() && random.chance(hand.is_print() ? 0.7F : is_square_ ? 0.3F : 0.62F);
  pen_radius_ = std::exp(random.between(std::log(0.035F), std::log(0.12F)));
  emboldening_ =
      random.between(std::max(-0.2F * hand.stroke(), 0.035F - hand.stroke() / 2), 0.035F);
  if (has_pen_ && !is_square_ && tracking_ == 0) {
    if (random.chance(is_joined ? 0.9F : 0.35F)) join_chance_ = random.between(0.7F, 1.3F);
    for (int i = 0; i < 3 && random.chance(0.6F); ++i) {
      const Hand* other = hands.draw(random, join_chance_ > 0 ? Hand::kJoined : Hand::kUnjoined);
      if (other != nullptr) other_hands_.push_back(other);
    }
  }
  if (join_chance_ > 0) {
    tracking_ = random.between(-0.05F, random.chance(0.5F) ? 0.2F : 0.55F);
  } else if (tracking_ == 0 && !is_joined) {
    tracking_ = random.between(is_square_ ? -0.25F : -0.14F, is_square_ ? 0.45F : 0.3F);
  }
  word_space_ += std::max(tracking_, 0.0F);
  ascent_ = std::exp(random.around_zero(is_square_ ? 0 : 0.55F));
  descent_ = std::exp(random.around_zero(is_square_ ? 0 : 0.55F));
  const float widening = std::exp(random.around_zero(is_square_ ? 0.18F : 0.27F));
  style_ = {widening, 1 / widening,
            is_square_ ? random.around_zero(0.3F) : 0.08F + random.around_zero(0.55F)};
}

std::u32string Writer::spelling() {
  std::u32string word;
  const int count = 1 + static_cast<int>(random_.below(hand_.kind() == Hand::kKorean ? 5 : 9));
  while (std::ssize(word) < count) {
    const char32_t small = random_.pick(kProseLetters);
    if (random_.chance(0.04F) && !hand_.others().empty()) {
      word += random_.pick(hand_.others());
    } else if (is_square_ || text_ == Text::kAnyLetters || random_.chance(0.02F)) {
      word += random_.pick(hand_.letters());
    } else if (text_ == Text::kPairs) {
      return characters_in(hand_.face(), std::u32string{to_capital(small), small});
    } else if (text_ == Text::kCapitals || (word.empty() && random_.chance(0.25F))) {
      word += static_cast<char32_t>('A' + random_.below(26));
    } else {
      word += small;
    }
  }
  if (random_.chance(0.2F))
    word += random_.pick(hand_.kind() == Hand::kChinese ? kChinesePunctuation : kPunctuation);
  return characters_in(hand_.face(), word);
}

WrittenCharacter Writer::written(char32_t character, float& advance) {
  const std::size_t turn = character % (other_hands_.size() + 2);
  const bool is_others = turn < other_hands_.size() && other_hands_[turn]->face().has(character);
  const Hand& hand = is_others ? *other_hands_[turn] : hand_;
  Glyph glyph = hand.glyph(character);
  advance = glyph.advance;
  WrittenCharacter letter{character};
  if (has_pen_) letter.strokes = hand.strokes(character);
  if (letter.strokes.empty()) letter.outline = std::move(glyph.outline);
  if (prints_) return letter;

  // A face's own joins would come apart; the ripples of the whole line leave them whole.
  const float amount = !has_pen_ && hand_.kind() == Hand::kJoined ? 0 : unsteadiness_;
  const auto some = [&](float limit) { return random_.around_zero(limit * amount); };
  if (is_square_) {
    for (Stroke& stroke : letter.strokes) {
      const Point shift = {some(0.11F), some(0.11F)};
      for (Point& point : stroke) point = point + shift;
    }
  }
  const Ripples ripples(random_, (is_square_ ? 0.16F : 0.11F) * amount, is_square_ ? 3 : 2);
  const float scale = std::exp(some(0.2F));
  const float half = hand.half_height();
  const Transform own = {scale * std::exp(some(0.25F)),
                         scale * hand_.half_height() / half,
                         some(0.22F),
                         {0, some(is_square_ ? 0.25F : 0.14F)}};
  const float tilt = some(0.16F);
  const float ascent = ascent_ * std::exp(some(0.2F));
  letter.move_points([&](Point at) {
    if (!is_square_) {
      at.y = std::clamp(at.y, -half, half) + std::max(at.y - half, 0.0F) * ascent +
             std::min(at.y + half, 0.0F) * descent_;
    }
    at.y += tilt * (at.x - advance / 2);
    return own(ripples(at));
  });
  advance = advance * own.x_scale + some(0.16F);
  return letter;
}

void Writer::join(WrittenCharacter& first, WrittenCharacter& second) {
  const std::optional<StrokeEnd> from = end_towards(first, 1, half_height());
  const std::optional<StrokeEnd> to = end_towards(second, -1, half_height());
  if (!from || !to || to->at.x < from->at.x - 0.1F) return;
  const Stroke curve = curve_between(*from, *to);
  // Script faces give most of a join to the letter before it.
  const auto cut = curve.begin() + std::ssize(curve) * 5 / 8;
  first.strokes.emplace_back(curve.begin(), cut + 1);
  second.strokes.emplace_back(cut, curve.end());
}

std::vector<WrittenCharacter> Writer::word(float& x) {
  std::vector<WrittenCharacter> letters;
  float along = 0;
  for (const char32_t c : spelling()) {
    float advance = 0;
    WrittenCharacter& letter = letters.emplace_back(written(c, advance));
    float origin = along;
    if (is_square_ && !prints_ && unsteadiness_ > 0.4F) {
      origin -= letter.box().left;
      advance = letter.box().width() + (is_typical(c) ? 0.22F : 0.4F);
    }
    letter.move_points([&](Point at) { return at + Point{origin, 0}; });
    along += std::max(advance + tracking_, 0.2F);
    if (!is_letter(c) || !random_.chance(join_chance_)) continue;
    if (letters.size() > 1) {
      if (is_letter(letters.end()[-2].character)) join(letters.end()[-2], letter);
    } else if (const auto to = end_towards(letter, -1, half_height());
               to && random_.chance(0.35F)) {
      const Point start = {to->at.x - random_.between(0.2F, 0.8F), -half_height()};
      letter.strokes.push_back(curve_between({start, {0.9F, 0.4F}}, *to));
    }
  }
  for (WrittenCharacter& letter : letters)
    letter.move_points([&](Point at) { return style_(at) + Point{x, 0}; });
  x += along * style_.x_scale + (hand_.kind() == Hand::kChinese ? 0.01F : word_space_);
  return letters;
}

}  // namespace fewfont
