#include "training/recipe.h"

#include "core/base/error.h"
#include "platform/files.h"

namespace fewfont {
namespace {

constexpr int kLongestChain = 8;

}  // namespace

Settings read_recipe(const Path& file, std::span<const std::string> changes) {
  Settings recipe("", file);
  for (const std::string& change : changes) recipe.fill_from(Settings(change, change));
  Path next = file;
  for (int i = 0; i < kLongestChain; ++i) {
    Settings more(read_file(next, kMebibyte), next);
    const std::optional<std::string> base = more.take("based_on");
    recipe.fill_from(more);
    if (!base) return recipe;
    next = next.parent_path() / *base;
  }
  throw Error(file, "its recipes are based on one another in a circle");
}

}  // namespace fewfont
