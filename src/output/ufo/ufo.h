#pragma once

#include "core/font/draft_font.h"
#include "platform/folder_writer.h"
#include "platform/outputs.h"

namespace fewfont {

/// The font as UFO 3 source, with cubic curves.
Folder ufo_files(const DraftFont& font);

/// A ZIP archive that holds the folder under `name`.
std::string zipped(const std::string& name, const Folder& folder);

/// Refuses to replace anything but a UFO that `write_ufo` wrote and no one has changed.
void check_ufo_output(const Path& folder, OutputCheck& outputs);

/// Refuses likewise, since the folder may have been edited meanwhile. A failure leaves what was
/// there.
void write_ufo(const Path& folder, Folder files);

}  // namespace fewfont
