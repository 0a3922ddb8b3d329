#include "pipeline/resource_files.h"

#include "core/text/charsets.h"
#include "finishing/key_glyphs.h"
#include "input/fonts/face_reader.h"
#include "pipeline/trainer.h"
#include "platform/files.h"
#include "platform/system.h"
#include "synthesis/segmenter/int8_segmenter.h"

namespace fewfont {

Path shipped(const char* name) {
  return installation_folder() / "share/fewfont" / name;
}

Path shipped_model() {
  return shipped("model.safetensors");
}

Path shipped_library() {
  return shipped("library.pack");
}

Path shipped_classifier() {
  return shipped("reader.safetensors");
}

const Segmenter& shipped_segmenter() {
  static const Path file = shipped("segmenter.safetensors");
  static const auto segmenter =
      int8_segmenter(file, [] { return read_file(file, kLargestTensorFile); });
  return *segmenter;
}

Model read_model(const Path& file) {
  return {file, read_file(file, kLargestTensorFile),
          [](const TensorFile& contents, const Path& name) {
            return trainer(name.string() + ": this kind of network")
                .load_image_to_image(contents, name);
          }};
}

std::vector<Face> read_content(const Path& font, const Samples& samples,
                               const GenerateOptions& options) {
  // Reading a whole Korean or Chinese font takes seconds, so it is read for what may be needed.
  std::u32string needed =
      charset("ascii") + characters_of(samples.glyphs) + options.text.value_or(U"");
  for (const std::string& name : options.charsets) needed += charset(name) + companions(name);
  for (const std::u32string_view keys : kKeyCharacters) needed += keys;
  needed += U"ıȷ";
  for (char32_t mark = 0x300; mark <= 0x328; ++mark)
    needed.push_back(mark);  // for accented letters
  needed = distinct(needed);
  const bool everything = options.charsets.empty() && !options.text;
  return {read_face(
      {&font, 1}, [&](char32_t c) { return everything || std::ranges::binary_search(needed, c); })};
}

}  // namespace fewfont
