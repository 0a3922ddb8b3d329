#include "platform/outputs.h"

#include <format>

#include "core/base/error.h"
#include "platform/system.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

/// Whether `inner` is `outer` or lies within it. Both are link targets.
bool is_within(const Path& inner, const Path& outer) {
  for (Path place = inner; place.has_relative_path(); place = place.parent_path()) {
    // The second test finds hard links, and names in another case where the case does not count.
    std::error_code missing;
    if (place == outer || fs::equivalent(place, outer, missing)) return true;
  }
  return false;
}

}  // namespace

void OutputCheck::add_inputs(const std::vector<Path>& inputs) {
  inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
}

void OutputCheck::file(const Path& output, const FileKind& kind) {
  claim(output);
  if (!fs::exists(output)) return;
  if (!fs::is_regular_file(output)) throw Error(output, "is a folder or a device, not a file");
  if (fs::file_size(output) > 0 && !kind.includes(open_file(output, UINTMAX_MAX)))
    refuse_replacing(output, kind.name);
}

void OutputCheck::folder(const Path& output) {
  claim(output);
  if (fs::exists(output) && !fs::is_directory(output)) throw Error(output, "is not a folder");
}

void OutputCheck::claim(const Path& output) {
  const Path target = link_target(output);
  if (!fs::is_directory(target.parent_path())) throw Error(output, "its folder does not exist");
  for (const Path& other : targets_) {
    if (is_within(target, other) || is_within(other, target))
      throw Error(output, "is also another output; give each a name of its own");
  }
  targets_.push_back(target);
  if (const std::error_code failure = write_access(target.parent_path()))
    refuse_writing(output, failure);
  if (!fs::exists(target)) return;
  for (const Path& input : inputs_) {
    std::error_code missing;
    if (is_within(fs::canonical(input, missing), target))
      throw Error(output, "is also an input; choose another name for the output");
  }
  if (const std::error_code failure = write_access(target)) refuse_writing(output, failure);
}

void refuse_replacing(const Path& output, std::string_view kind) {
  throw Error(output,
              std::format("exists and is not {}, so it is not replaced; choose another name "
                          "for the output, or remove it",
                          kind));
}

}  // namespace fewfont
