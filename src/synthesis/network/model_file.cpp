#include "synthesis/network/model_file.h"

#include <sstream>

#include "core/base/error.h"
#include "core/font/frame.h"

namespace fewfont {
namespace {

constexpr const char* kFormat = "fewfont model";
constexpr const char* kVersion = "1";

std::string frame_text() {
  std::ostringstream text;
  text << "size " << kFrameSize << ", reach " << kFieldReach;
  for (const Script script : kScripts) {
    const Extent& extent = kFrameExtents[script];
    text << ", " << kScriptNames[script] << ' ' << extent.bottom << '+' << extent.height;
  }
  return text.str();
}

}  // namespace

std::map<std::string, std::string> model_metadata(const std::string& recipe,
                                                  const std::string& training,
                                                  const Licences& licences) {
  return {{"format", kFormat}, {"version", kVersion},  {"frame", frame_text()},
          {"recipe", recipe},  {"training", training}, {"licences", to_text(licences)}};
}

Settings recipe_of(const TensorFile& contents, const Path& file) {
  return {contents.stated("recipe"), file};
}

Licences licences_of(const TensorFile& contents) {
  return licences_in(contents.stated("licences"));
}

bool is_image_to_image(const TensorFile& contents, const Path& file) {
  return recipe_of(contents, file).choice("network", {"move-then-draw", "paper", "u-net"}) !=
         "move-then-draw";
}

void check_model(const TensorFile& contents, const Path& file) {
  check_format(contents, file, kFormat, kVersion);
  if (const std::string frame = contents.stated("frame"); frame != frame_text())
    throw Error(file, "was trained in a frame that this fewfont does not have: " + frame);
}

TensorFile read_model_file(const Path& file) {
  TensorFile contents = read_safetensors(file);
  check_model(contents, file);
  return contents;
}

}  // namespace fewfont
