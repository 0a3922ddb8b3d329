#include "curation/budget.h"

#include <format>
#include <map>
#include <set>

#include "core/base/random.h"
#include "core/font/pack.h"
#include "core/text/letters.h"
#include "platform/threads.h"
#include "synthesis/library/face_distance.h"

namespace fewfont {
namespace {

constexpr std::size_t kAlwaysKept = 62;
constexpr std::size_t kCommonHan = 2000;
constexpr int kRounds = 9;

/// How many characters like this one a face keeps for each further syllable. Characters with the
/// same share are of one kind.
float share_of(char32_t c) {
  if (is_hangul_syllable(c)) return 1;
  if (is_ideograph(c)) return 0.9F;
  if (is_kana(c)) return 0.12F;
  // A font's accented letters are put together from their parts, and not drawn.
  if (decomposed(c).size() > 1) return 0.006F;
  return is_greek_or_cyrillic(c) ? 0.15F : 0.04F;
}

std::vector<Face> thinned(std::span<const Face> faces, const std::set<char32_t>& core,
                          const std::set<char32_t>& common_han, float extra) {
  std::vector<Face> result(faces.begin(), faces.end());
  parallel_for(faces.size(), [&](std::size_t i) {
    const FaceInfo& info = faces[i].info();
    const float further = extra * (info.split == Split::kTrain ? 1 : 0.05F);
    std::u32string characters = faces[i].characters();
    Random(stable_hash(info.name)).shuffle(characters);
    // Training needs a character in two faces, and Chinese and Japanese ones share only some.
    std::ranges::stable_partition(characters, [&](char32_t c) { return common_han.contains(c); });
    std::map<float, int> counts;
    std::erase_if(characters, [&](char32_t c) {
      if (core.contains(c)) return false;
      const float share = share_of(c);
      return ++counts[share] > further * share;
    });
    std::ranges::sort(characters);
    result[i] =
        faces[i].subset([&](char32_t c) { return std::ranges::binary_search(characters, c); });
  });
  return result;
}

}  // namespace

std::vector<Face> within_budget(std::span<const Face> faces, std::size_t bytes) {
  if (pack(faces).size() <= bytes) return {faces.begin(), faces.end()};
  std::set<char32_t> core;
  for (const Script script : kScripts) {
    for (const char32_t c : commonest_characters(faces, script, kAlwaysKept)) core.insert(c);
  }
  const std::u32string han = commonest_characters(faces, kHan, kCommonHan);
  const std::set<char32_t> common_han(han.begin(), han.end());
  std::vector<Face> best = thinned(faces, core, common_han, 0);
  if (const std::size_t least = pack(best).size(); least > bytes) {
    throw Error(std::format("these fonts need a budget of at least {:.2f} MiB",
                            static_cast<double>(least) / kMebibyte + 0.005));
  }
  // Bisects the logarithm of the number of further characters.
  float fits = 1;
  float too_many = 65536;
  for (int round = 0; round < kRounds; ++round) {
    const float extra = std::sqrt(fits * too_many);
    std::vector<Face> trial = thinned(faces, core, common_han, extra);
    if (pack(trial).size() <= bytes) {
      fits = extra;
      best = std::move(trial);
    } else {
      too_many = extra;
    }
  }
  return best;
}

}  // namespace fewfont
