#include "output/proof/page.h"

#include <format>

#include "core/base/spread.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "output/proof/prose.h"

namespace fewfont {
namespace {

constexpr float kMargin = 50;
constexpr float kRight = ProofPage::kWidth - kMargin;
constexpr std::size_t kDoubtfulCount = 12;

std::string code_of(char32_t c) {
  return std::format("U+{:04X}", static_cast<std::uint32_t>(c));
}

class Typesetter {
 public:
  explicit Typesetter(const DraftFont& font) : font_(font) {}

  void heading(std::string_view text, float size) {
    y_ += 2 * size;
    label(text, kMargin, size, false);
    y_ += size / 2;
  }

  /// Fills that many lines with the words, going round them again if need be.
  void paragraph(const std::vector<std::u32string>& words, float size, int lines) {
    for (int line = 0; line < lines; ++line) {
      y_ += 1.35F * size;
      float x = kMargin;
      while (x == kMargin || x + width_of(words[word_ % words.size()], size) <= kRight) {
        const std::u32string word = substituted(words[word_++ % words.size()], font_.substitutions);
        for (std::size_t i = 0; i < word.size(); ++i)
          place(word[i], x + width_of(word.substr(0, i + 1), size) - width_of({&word[i], 1}, size),
                size);
        x += std::max(width_of(word + U' ', size), size / 4);
      }
    }
    y_ += 0.5F * size;
  }

  void doubts(std::u32string_view characters) {
    const float cell = (kRight - kMargin) / kDoubtfulCount;
    for (std::size_t i = 0; i < characters.size(); ++i) {
      const char32_t c = characters[i];
      const float top = y_;
      boxed(c, kMargin + i * cell, cell);
      y_ += cell + 14;
      const float middle = kMargin + (i + 0.5F) * cell;
      label(to_utf8({&c, 1}) + ' ' + code_of(c), middle, 11, true);
      y_ += 14;
      label(std::format("{:.2f}", font_.certainty.at(c)), middle, 11, true);
      y_ = top;
    }
    y_ += cell + 28;
  }

  /// The samples, and then the others evenly, as far as the page has room.
  void grid() {
    constexpr int kColumns = 25;
    const float cell = (kRight - kMargin) / kColumns;
    const auto room =
        static_cast<std::size_t>((ProofPage::kHeight - kMargin - y_) / cell) * kColumns;
    std::u32string shown = font_.samples.substr(0, room / 2);
    std::u32string others;
    for (const Glyph& glyph : font_.encoded()) {
      if (!glyph.outline.empty() && !shown.contains(glyph.character))
        others.push_back(glyph.character);
    }
    for (const std::size_t i : spread(others.size(), room - shown.size())) shown += others[i];
    std::ranges::sort(shown);
    for (std::size_t i = 0; i < shown.size(); ++i) {
      boxed(shown[i], kMargin + i % kColumns * cell, cell);
      if (i % kColumns == kColumns - 1) y_ += cell;
    }
  }

  const ProofPage& result() const { return page_; }

 private:
  float width_of(std::u32string_view text, float size) const {
    float width = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (const Glyph* glyph = font_.find(text[i])) width += glyph->advance;
      if (i > 0) width += font_.kerning.between(text[i - 1], text[i]);
    }
    return width * size / font_.units_per_em;
  }

  void label(std::string_view text, float x, float size, bool is_centred) {
    page_.labels.push_back({std::string(text), {x, y_}, size, is_centred});
  }

  void place(char32_t c, float x, float size, float drop = 0) {
    page_.glyphs.push_back({c, {x, y_ + drop}, size / font_.units_per_em});
  }

  void boxed(char32_t c, float x, float cell) {
    page_.cells.push_back({{x, y_}, cell, font_.is_sample(c)});
    const float size = 0.7F * cell;
    place(c, x + cell / 2 - bounds(font_.find(c)->outline).centre().x * size / font_.units_per_em,
          size, 0.75F * cell);
  }

  const DraftFont& font_;
  ProofPage page_;
  float y_ = kMargin / 2;
  std::size_t word_ = 0;
};

}  // namespace

std::u32string least_certain(const DraftFont& font, std::size_t count) {
  std::u32string characters;
  for (const auto& [c, certainty] : font.certainty) {
    const bool is_accented = kind_of(c) != Kind::kSquare && decomposed(c).size() > 1;
    if (font.find(c) != nullptr && !font.composites.contains(c) && !is_accented && !is_combining(c))
      characters.push_back(c);
  }
  std::ranges::stable_sort(characters, {}, [&](char32_t c) { return font.certainty.at(c); });
  // Signs are nearly always the least certain, but a letter teaches the model more.
  const auto is_sign = [](char32_t c) { return kind_of(c) == Kind::kSign; };
  const std::size_t letters = characters.size() - std::ranges::count_if(characters, is_sign);
  std::size_t signs_left = std::max(count / 3, count - std::min(count, letters));
  std::u32string chosen;
  for (const char32_t c : characters) {
    if (chosen.size() == count || (is_sign(c) && signs_left == 0)) continue;
    chosen.push_back(c);
    signs_left -= is_sign(c) ? 1 : 0;
  }
  return chosen;
}

ProofPage proof_page(const DraftFont& font) {
  Typesetter page(font);
  page.heading(font.family + (font.local_family.empty() ? "" : " · " + font.local_family), 22);
  page.heading(
      std::format("{} characters. The {} in blue {}.", font.encoded().size(), font.samples.size(),
                  font.samples.size() == 1 ? "is the sample" : "are the samples"),
      12);
  const std::vector<std::u32string> words = words_for(font);
  for (const auto& [size, lines] : {std::pair(60, 1), {38, 2}, {25, 3}, {16, 4}, {11, 3}})
    page.paragraph(words, size, lines);
  if (!font.faulty.empty()) {
    page.heading(std::format("May be broken or filled in: {} in all", font.faulty.size()), 15);
    page.doubts(font.faulty.substr(0, kDoubtfulCount));
  }
  if (const std::u32string doubtful = least_certain(font, kDoubtfulCount); !doubtful.empty()) {
    page.heading("Least certain, from 0 to 1: draw these next", 15);
    page.doubts(doubtful);
  }
  page.heading("Glyphs", 15);
  page.grid();
  return page.result();
}

}  // namespace fewfont
