#pragma once

#include "core/base/byte_source.h"
#include "core/base/path.h"
#include "core/font/face.h"

namespace fewfont {

// A pack is a list of faces: a dataset or a content library. docs/formats.md has the layouts.

/// Version 1, which is read whole, as a dataset must be.
std::string pack(std::span<const Face> faces);
/// Version 2, for a library. The Hangul syllables, the Han characters and all other glyphs each
/// have a section, which is read when one of its glyphs is first used.
std::string pack_by_script(std::span<const Face> faces);

/// Either version. The faces keep the source. `name` is for messages.
std::vector<Face> unpack(const Path& name, ByteSource source);

/// A hash of the faces, the same in both versions.
std::uint64_t pack_fingerprint(const ByteSource& source);

}  // namespace fewfont
