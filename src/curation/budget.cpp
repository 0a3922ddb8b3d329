#include "curation/budget.h"

#include <format>
#include <set>

#include "core/base/random.h"
#include "core/font/pack.h"
#include "platform/threads.h"
#include "synthesis/library/face_distance.h"

namespace fewfont {
namespace {

constexpr std::size_t kAlwaysKept = 62;
constexpr int kRounds = 9;
/// Each script's share of the further characters. They teach less in an alphabet, where they are
/// mostly accented copies.
constexpr PerScript<float> kShareOfExtra = {0.06F, 1, 0.8F};

std::vector<Face> thinned(std::span<const Face> faces, const std::set<char32_t>& core,
                          float extra) {
  std::vector<Face> result(faces.begin(), faces.end());
  parallel_for(faces.size(), [&](std::size_t i) {
    const FaceInfo& info = faces[i].info();
    std::u32string others;
    std::ranges::copy_if(faces[i].characters(), std::back_inserter(others),
                         [&](char32_t c) { return !core.contains(c); });
    Random(stable_hash(info.name)).shuffle(others);
    const float wanted =
        extra * kShareOfExtra[info.script] * (info.split == Split::kTrain ? 1 : 0.05F);
    others.resize(std::min<std::size_t>(others.size(), wanted));
    std::ranges::sort(others);
    result[i] = faces[i].subset(
        [&](char32_t c) { return core.contains(c) || std::ranges::binary_search(others, c); });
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
  std::vector<Face> best = thinned(faces, core, 0);
  if (const std::size_t least = pack(best).size(); least > bytes) {
    throw Error(std::format("these fonts need a budget of at least {:.2f} MiB",
                            static_cast<double>(least) / kMebibyte + 0.005));
  }
  // Bisects the logarithm of the number of further characters.
  float fits = 1;
  float too_many = 65536;
  for (int round = 0; round < kRounds; ++round) {
    const float extra = std::sqrt(fits * too_many);
    std::vector<Face> trial = thinned(faces, core, extra);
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
