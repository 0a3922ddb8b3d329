#pragma once

#include <span>
#include <vector>

#include "core/base/path.h"

namespace fewfont {

/// Whether its suffix is that of a text, or of a file of a program's strings.
bool is_strings_name(const Path& file);

/// The characters that a program would show from such a file, each once. Its suffix
/// says which escapes are expanded and which comments are left out; any other file is plain text.
/// Keys and syntax count too, since a spare glyph does no harm, and so a slip in the syntax does
/// none either. Throws an Error without the file's name.
std::u32string characters_in_strings(const Path& file, std::string_view bytes);

/// With each folder replaced by the files of strings in it and below it.
std::vector<Path> strings_files(std::span<const Path> places);

/// The characters of all the files.
std::u32string read_strings(std::span<const Path> files);

}  // namespace fewfont
