#pragma once

#include "core/base/error.h"
#include "input/read_samples.h"
#include "support/specimens.h"

namespace fewfont {

/// For tests that write files and read them as samples.
class SampleTest : public testing::Test {
 protected:
  Samples read(const Path& place, const std::vector<std::u32string>& says = {}) const {
    return read_samples(sample_files(std::array{workspace / place}), library(), says);
  }

  /// The outline in one file that is named for its character.
  Outline outline_in(const Path& name, std::string_view bytes) const {
    return read(workspace.write(name, bytes)).glyphs.at(0).outline;
  }

  /// The message that reading fails with.
  std::string refusal(const Path& place, const std::vector<std::u32string>& says = {}) const try {
    read(place, says);
    return "it was read";
  } catch (const Error& error) {
    return error.what();
  }

  Workspace workspace;
};

}  // namespace fewfont
