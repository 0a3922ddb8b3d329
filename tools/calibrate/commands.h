#pragma once

#include "platform/files.h"

// Each takes a file that lists fonts, and returns what is to be printed.
namespace fewfont {

std::string fit_advances(const Path& list);
std::string fit_bearings(const Path& list);
std::string fit_kerning(const Path& list);

/// Traces the fields of true glyphs, and compares the result with them.
std::string measure_tracing(const Path& list);
/// Kerns true glyphs, and compares with the designer over the pairs that `common` kerns most often.
std::string measure_kerning(const Path& list, const Path& common);

}  // namespace fewfont
