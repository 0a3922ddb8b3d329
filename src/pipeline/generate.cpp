#include "pipeline/generate.h"

#include "core/text/charsets.h"
#include "curation/face_reader.h"
#include "pipeline/typeface.h"
#include "synthesis/library/search.h"

namespace fewfont {

DraftFont generate(const Resources& resources, Samples samples, const GenerateOptions& options,
                   const Progress& progress) {
  return Typeface(resources, std::move(samples)).font(options, progress);
}

std::vector<Face> read_content(const Path& font, const Samples& samples,
                               const GenerateOptions& options) {
  // Reading a whole Korean or Chinese font takes seconds, so it is read for what may be needed.
  std::u32string needed =
      charset("ascii") + characters_of(samples.glyphs) + options.text.value_or(U"");
  for (const std::string& name : options.charsets) needed += charset(name) + companions(name);
  needed += U"ıȷ";
  for (char32_t mark = 0x300; mark <= 0x328; ++mark)
    needed.push_back(mark);  // for accented letters
  needed = distinct(needed);
  const bool everything = options.charsets.empty() && !options.text;
  return {read_face(
      {&font, 1}, [&](char32_t c) { return everything || std::ranges::binary_search(needed, c); })};
}

}  // namespace fewfont
