#pragma once

#include "platform/folder_writer.h"

namespace fewfont {

/// The files in a ZIP archive, by their paths as it gives them, which may be anything. Throws an
/// Error that names the archive if it is damaged, or unpacks to more than 512 MiB.
Folder unzipped(const Path& archive);

}  // namespace fewfont
