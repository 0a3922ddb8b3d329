#pragma once

#include "core/font/draft_font.h"
#include "platform/files.h"

namespace fewfont {

/// The `creator` of our UFOs. An editor puts its own name there when it saves.
inline constexpr std::string_view kUfoCreator = "org.fewfont";

/// The font as UFO 3 source, with cubic curves.
Folder ufo_files(const DraftFont& font);

/// A ZIP archive that holds the folder under `name`.
std::string zipped(const std::string& name, const Folder& folder);

/// Refuses to replace an input, or anything but a UFO as this program wrote it.
void check_ufo_output(const Path& folder, std::span<const Path> inputs);

/// A failure leaves what was there.
void write_ufo(const Path& folder, const Folder& files);

}  // namespace fewfont
