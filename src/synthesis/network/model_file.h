#pragma once

#include "core/font/licence.h"
#include "synthesis/network/safetensors.h"
#include "synthesis/network/settings.h"

namespace fewfont {

/// A model file's metadata: its format and version, the frame that it was trained in, its recipe,
/// a line about its training, and the licences of the fonts that it learned from.
std::map<std::string, std::string> model_metadata(const std::string& recipe,
                                                  const std::string& training,
                                                  const Licences& licences);

/// Refuses a file of another format, version or frame. Here and below, `file` names the contents in
/// messages.
void check_model(const TensorFile& contents, const Path& file);
/// Reads and checks.
TensorFile read_model_file(const Path& file);

Settings recipe_of(const TensorFile& contents, const Path& file);
Licences licences_of(const TensorFile& contents);

/// Whether it is the paper's network or a baseline, as against "move, then draw".
bool is_image_to_image(const TensorFile& contents, const Path& file);

}  // namespace fewfont
