#include "synthesis/parts/jamo_template.h"

#include <ranges>
#include <string_view>

#include "core/text/hangul.h"

namespace fewfont {
namespace {

constexpr float kLongestPiece = 0.11F;  // of the syllable

// A letter is written as strokes with spaces between. A stroke is a chain of points, each two
// digits for x and y.
constexpr std::u32string_view kConsonants = U"ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ";
constexpr std::array<std::string_view, kConsonants.size()> kConsonantStrokes = {
    "0999 9990",           "0900 0090",
    "0999 0900 0090",      "0999 9995 9505 0500 0090",
    "0999 0900 9990 0090", "0900 9990 0595 0090",
    "594400 4590",         "396996936030030639",
    "1989 594400 4590",    "3969 1686 564300 4390",
    "0999 9990 0595",      "0999 0900 0585 0090",
    "0999 3930 6960 0090", "3969 0797 356583816030111335"};
/// Beside a vowel, ㄱ and ㅋ end in a sweep to the left.
constexpr std::string_view kSweptKiyeok = "0999 998510";
constexpr std::string_view kSweptKhieukh = "0999 998510 0585";

constexpr std::array<std::u32string_view, kJamoCounts[kInitial]> kInitials = {
    U"ㄱ",   U"ㄱㄱ", U"ㄴ", U"ㄷ",   U"ㄷㄷ", U"ㄹ", U"ㅁ", U"ㅂ", U"ㅂㅂ", U"ㅅ",
    U"ㅅㅅ", U"ㅇ",   U"ㅈ", U"ㅈㅈ", U"ㅊ",   U"ㅋ", U"ㅌ", U"ㅍ", U"ㅎ"};
constexpr std::array<std::u32string_view, kJamoCounts[kFinal]> kFinals = {
    U"",     U"ㄱ",   U"ㄱㄱ", U"ㄱㅅ", U"ㄴ",   U"ㄴㅈ", U"ㄴㅎ", U"ㄷ", U"ㄹ",   U"ㄹㄱ",
    U"ㄹㅁ", U"ㄹㅂ", U"ㄹㅅ", U"ㄹㅌ", U"ㄹㅍ", U"ㄹㅎ", U"ㅁ",   U"ㅂ", U"ㅂㅅ", U"ㅅ",
    U"ㅅㅅ", U"ㅇ",   U"ㅈ",   U"ㅊ",   U"ㅋ",   U"ㅌ",   U"ㅍ",   U"ㅎ"};

/// A vowel's letter below the initial, and the one to its right.
struct VowelStrokes {
  std::string_view below, right;
};
constexpr std::string_view kO = "0090 5059";
constexpr std::string_view kU = "0999 5950";
constexpr std::string_view kEu = "0090";
constexpr std::string_view kA = "4940 4595";
constexpr std::string_view kAe = "3931 3595 9990";
constexpr std::string_view kI = "9990";
constexpr std::array<VowelStrokes, kJamoCounts[kVowel]> kVowels = {{{"", kA},
                                                                    {"", kAe},
                                                                    {"", "4940 4696 4393"},
                                                                    {"", "3931 3696 3393 9990"},
                                                                    {"", "2595 9990"},
                                                                    {"", "0545 4941 9990"},
                                                                    {"", "2797 2494 9990"},
                                                                    {"", "0747 0444 4941 9990"},
                                                                    {kO, ""},
                                                                    {kO, kA},
                                                                    {kO, kAe},
                                                                    {kO, kI},
                                                                    {"0090 3039 6069", ""},
                                                                    {kU, ""},
                                                                    {kU, "2292 9990"},
                                                                    {kU, "0242 4941 9990"},
                                                                    {kU, kI},
                                                                    {"0999 3930 6960", ""},
                                                                    {kEu, ""},
                                                                    {kEu, kI},
                                                                    {"", kI}}};

class TemplateBuilder {
 public:
  void add_letter(std::string_view strokes, const Box& box, JamoPlace place) {
    for (const auto stroke : std::views::split(strokes, ' ')) {
      const auto point = [&](std::size_t i) {
        return Point{box.left + (stroke[i] - '0') / 9.0F * box.width(),
                     box.bottom + (stroke[i + 1] - '0') / 9.0F * box.height()};
      };
      for (std::size_t i = 2; i < stroke.size(); i += 2) add_line(point(i - 2), point(i), place);
      ++strokes_;
    }
    ++letters_;
  }

  /// Side by side, if there are two.
  void add_consonants(std::u32string_view letters, Box box, JamoPlace place, bool is_swept) {
    const float width = box.width() * (letters.size() == 1 ? 1 : 0.42F);
    for (const char32_t letter : letters) {
      std::string_view strokes = kConsonantStrokes.at(kConsonants.find(letter));
      if (is_swept && letter == U'ㄱ') strokes = kSweptKiyeok;
      if (is_swept && letter == U'ㅋ') strokes = kSweptKhieukh;
      add_letter(strokes, {box.left, box.bottom, box.left + width, box.top}, place);
      box.left = box.right - width;
    }
  }

  StrokeTemplate pieces;

 private:
  void add_line(Point from, Point to, JamoPlace place) {
    const int count = static_cast<int>(std::ceil(length(to - from) / kLongestPiece));
    const float step = 1.0F / count;
    for (int i = 0; i < count; ++i) {
      pieces.push_back(
          {lerp(from, to, i * step), lerp(from, to, (i + 1) * step), place, letters_, strokes_});
    }
  }

  int letters_ = 0;
  int strokes_ = 0;
};

}  // namespace

StrokeTemplate syllable_template(char32_t syllable) {
  const Jamo jamo = jamo_of(syllable);
  const auto& [below, right] = kVowels[jamo[kVowel]];
  const bool has_final = jamo[kFinal] != 0;
  const bool rises = below.starts_with("0090 ");
  const bool hangs = below.starts_with("0999 ");

  // In a unit square. The bar of the vowel below, and the foot of the one to the right:
  const float bar = has_final ? (hangs ? 0.54F : 0.46F) : (hangs ? 0.42F : 0.17F);
  const float foot = has_final ? (below.empty() ? 0.42F : 0.36F) : 0;
  const float rise = rises ? (has_final ? 0.14F : 0.24F) : 0;
  const float hang = hangs ? (has_final ? 0.19F : 0.42F) : 0;

  const bool is_double = kInitials[jamo[kInitial]].size() == 2;
  Box initial = {0, has_final ? 0.53F : 0.2F, is_double ? 0.58F : 0.5F, has_final ? 0.96F : 0.88F};
  if (!below.empty()) initial.bottom = bar + (has_final ? 0.16F : std::max(0.2F, rise + 0.04F));
  if (right.empty()) initial = {0.15F, initial.bottom, 0.85F, 1};
  if (!right.empty() && !below.empty()) initial = {0.06F, initial.bottom, 0.56F, 0.96F};

  TemplateBuilder builder;
  builder.add_consonants(kInitials[jamo[kInitial]], initial, kInitial, below.empty());
  if (!below.empty()) {
    builder.add_letter(below, {0, bar - hang, right.empty() ? 1 : 0.62F, bar + rise}, kVowel);
  }
  if (!right.empty()) {
    builder.add_letter(right, {0.56F, foot, 0.96F, 1}, kVowel);
  }
  if (has_final) {
    const float left = right.empty() ? 0.15F : 0.22F;
    builder.add_consonants(kFinals[jamo[kFinal]], {left, 0, left + 0.7F, 0.3F}, kFinal, false);
  }
  return std::move(builder.pieces);
}

}  // namespace fewfont
