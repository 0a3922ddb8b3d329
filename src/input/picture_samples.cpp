#include "input/picture_samples.h"

#include <map>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "input/file_names.h"
#include "input/images/ink.h"
#include "input/images/strays.h"
#include "input/images/svg.h"
#include "input/page_samples.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr int kLongestSide = 1600;
constexpr std::size_t kMostNumberedPages = 10;
constexpr std::size_t kFewestForRule = 4;  // pictures; fewer may be alike by chance

struct Traced {
  Outline outline;
  float dark_share = 0;  // of its border
  bool is_template = false;
};

Traced traced(const Path& file, bool may_be_page, std::optional<float> mean_dark_share) {
  const std::string bytes = read_file(file, kLargestPictureFile);
  if (is_svg(bytes)) return {svg_outline(file, bytes)};
  const std::vector<Picture> pictures = decode_pictures(file, bytes, kLongestSide);
  const Picture& picture = pictures.front();
  if (may_be_page && shows_template(picture)) return {{}, 0, true};
  if (pictures.size() > 1) throw Error(file, "a PDF named for a character must have one page");
  const float share = dark_share_of_border(picture.lightness);
  return {trace_ink(picture, is_negative(share, mean_dark_share)), share};
}

/// Traces again the close crops whose ground the others show to be of the other shade.
void retrace_by_common_ground(std::span<const Path> files, std::vector<Traced>& all) {
  float mean = 0;
  for (const Traced& one : all) mean += one.dark_share / all.size();
  parallel_for(files.size(), [&](std::size_t i) {
    if (is_negative(all[i].dark_share, mean) != is_negative(all[i].dark_share))
      all[i] = traced(files[i], false, mean);
  });
}

/// A frame round every character is the box that it was drawn in. Some Han characters have their
/// own.
void remove_frames(std::vector<Glyph>& glyphs) {
  if (glyphs.size() < kFewestForRule &&
      std::ranges::all_of(glyphs, is_ideograph, &Glyph::character))
    return;
  std::vector<Glyph> insides;
  for (const Glyph& glyph : glyphs) {
    std::optional<Outline> inside = inside_of_frame(glyph.outline);
    if (!inside) return;
    insides.push_back({glyph.character, without_far_specks(std::move(*inside))});
  }
  glyphs = std::move(insides);
}

}  // namespace

std::optional<Samples> read_named_pictures(std::span<const Path> files) {
  std::vector<Traced> all(files.size());
  parallel_for(files.size(), [&](std::size_t i) {
    all[i] = traced(files[i], files.size() <= kMostNumberedPages, {});
  });
  if (std::ranges::any_of(all, &Traced::is_template)) return std::nullopt;
  if (files.size() >= kFewestForRule) retrace_by_common_ground(files, all);
  Samples samples;
  std::map<char32_t, Path> seen;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const char32_t character = *character_named_by(files[i]);
    if (all[i].outline.empty()) throw Error(files[i], "the picture has no ink");
    if (const auto [other, is_new] = seen.emplace(character, files[i]); !is_new) {
      throw Error(files[i], "shows " + describe_character(character) + ", and so does " +
                                other->second.string() + "; keep one of them");
    }
    samples.glyphs.push_back({character, std::move(all[i].outline)});
  }
  remove_frames(samples.glyphs);
  std::ranges::sort(samples.glyphs, {}, &Glyph::character);
  return samples;
}

}  // namespace fewfont
