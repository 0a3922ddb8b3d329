#include "output/proof/prose.h"

#include <array>
#include <ranges>

namespace fewfont {
namespace {

/// The running text. Spaces are where a line may break, and Chinese is given some for that.
constexpr auto kSentences = std::to_array<std::u32string_view>({
    U"맑은 아침, 숲길을 걷다가 짧은 편지를 썼어요.",
    U"春天来了， 河边的柳树 发出了新芽。",
    U"Today, a vexed fox quickly jumped over Wanda's big hazel gate.",
    U"봄에는 꽃이 피고 겨울에는 흰 눈이 쌓입니다.",
    U"我们在山下的 小路上慢慢走， 听远处的钟声。",
    U"春の朝、 ぽかぽかした 小道を ゆっくり 歩きました。",
    U"ひらがなと カタカナで、 パンや ジュースも かけます。",
    U"春天來了， 河邊的柳樹 發出了新芽。",
    U"Buổi sáng, người thợ già lặng lẽ ngồi uống trà dưới gốc cây.",
    U"Το πρωί, η ζεστή βροχή ξύπνησε δύο ψαράδες και τη γάτα.",
    U"Шёл тёплый дождь, и южный ветер качал цветы у забора.",
    U"Take 25 yellow pears (AVAILABLE from 10:30) to Quay 4, Room 6789!",
    U"Zoë’s café serves crème brûlée, żurek, smørrebrød and jalapeños.",
    U"닭을 쫓던 강아지는 넓은 뜰에 앉아 햇볕을 쬐었다.",
    U"多写几个字， 就能做出一套 属于自己的字体。",
    U"Pack every jar with six dozen quince, fig and maple biscuits",
    U"QUICK FOXES JUMP BY THE OLD GREEN VAN WITH ZEST",
});

constexpr std::size_t kWordLength = 5;
constexpr std::size_t kMostMadeUp = 400;

}  // namespace

std::vector<std::u32string> words_for(const DraftFont& font) {
  std::vector<std::u32string> words;
  for (const std::u32string_view sentence : kSentences) {
    if (!std::ranges::all_of(sentence,
                             [&](char32_t c) { return c == ' ' || font.find(c) != nullptr; }))
      continue;
    for (const auto word : std::views::split(sentence, U' '))
      words.emplace_back(word.begin(), word.end());
  }
  if (!words.empty()) return words;
  words.emplace_back();
  for (const Glyph& glyph : font.encoded()) {
    if (glyph.outline.empty() || glyph.advance <= 0 || words.size() == kMostMadeUp) continue;
    if (words.back().size() == kWordLength) words.emplace_back();
    words.back().push_back(glyph.character);
  }
  return words;
}

}  // namespace fewfont
