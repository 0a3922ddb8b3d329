#pragma once

#include <string_view>
#include <vector>

#include "platform/files.h"

namespace fewfont {

/// The files that an output may replace, told by their contents.
struct FileKind {
  std::string_view name;  // with its article, as in "a font"
  bool (*includes)(const ByteSource& file);
};

/// Checks the outputs of one command before any work is done. Throws an Error for one that cannot
/// be written, is an input, or has the same name as an earlier one.
class OutputCheck {
 public:
  void add_inputs(const std::vector<Path>& inputs);

  /// Also refuses to replace a file of another kind, unless it is empty.
  void file(const Path& output, const FileKind& kind);
  /// For a folder that is replaced whole, so that nothing within it may be an input or an output.
  void folder(const Path& output);

 private:
  void claim(const Path& output);

  std::vector<Path> inputs_;
  std::vector<Path> targets_;
};

[[noreturn]] void refuse_replacing(const Path& output, std::string_view kind);

}  // namespace fewfont
