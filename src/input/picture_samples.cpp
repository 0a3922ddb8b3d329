#include "input/picture_samples.h"

#include <format>
#include <map>

#include "core/base/error.h"
#include "core/base/median.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/file_names.h"
#include "input/handwriting/doubts.h"
#include "input/handwriting/exemplars.h"
#include "input/images/ink.h"
#include "input/images/strays.h"
#include "input/images/svg.h"
#include "input/page_samples.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostNumberedPages = 10;
constexpr std::size_t kFewestForRule = 4;  // pictures; fewer may be alike by chance
/// Of more samples than this, a slip in one matters little, and comparing them all takes seconds.
constexpr std::size_t kMostCompared = 400;
constexpr float kFewestPixels = 20;  // along the longer side of a letter

struct Traced {
  Outline outline;
  float dark_share = 0;  // of its border
  bool is_vector = false;
  bool is_page = false;
};

Traced traced(const NamedPicture& named, bool may_be_page, std::optional<float> mean_dark_share) {
  const Path& file = named.file;
  const std::string bytes = read_file(file, kLargestPictureFile);
  if (is_svg(bytes)) return {.outline = svg_outline(file, bytes), .is_vector = true};
  const std::vector<Picture> pictures = decode_pictures(file, bytes, kLongestPictureSide);
  const Picture& picture = pictures.front();
  const float share = dark_share_of_border(picture.lightness);
  Field ink = ink_of(picture.lightness, is_negative(share, mean_dark_share), InkSource::kPen);
  const bool is_noise = shows_noise(ink);
  // A page on a grained table may seem noise, but noise has no template's markers.
  if (may_be_page && shows_page(picture, is_noise ? std::nullopt : std::optional(named.character)))
    return {.outline = {}, .is_page = true};
  if (is_noise) throw Error(file, "the picture shows noise or a pattern, and no single character");
  if (pictures.size() > 1) throw Error(file, "a file named for a character must have one page");
  return {trace_ink(std::move(ink), picture.pixel_size), share};
}

/// Traces again the close crops whose ground the others show to be of the other shade.
void retrace_by_common_ground(std::span<const NamedPicture> pictures, std::vector<Traced>& all) {
  float mean = 0;
  for (const Traced& one : all) mean += one.dark_share / all.size();
  parallel_for(pictures.size(), [&](std::size_t i) {
    if (is_negative(all[i].dark_share, mean) != is_negative(all[i].dark_share))
      all[i] = traced(pictures[i], false, mean);
  });
}

float mean_misfit(std::span<const Glyph> glyphs, const Exemplars& exemplars) {
  float sum = 0;
  for (const Glyph& glyph : glyphs) sum += exemplars.misfit(glyph);
  return sum / glyphs.size();
}

/// A frame round every character is the box that it was drawn in, unless they look more like
/// themselves with it, as 回 and 国 do.
void remove_frames(std::vector<Glyph>& glyphs, const Exemplars& exemplars) {
  std::vector<Glyph> insides;
  for (const Glyph& glyph : glyphs) {
    std::optional<Outline> inside = inside_of_frame(glyph.outline);
    if (!inside) return;
    insides.push_back({glyph.character, without_far_specks(std::move(*inside))});
  }
  if (!std::ranges::all_of(glyphs, is_ideograph, &Glyph::character) ||
      mean_misfit(insides, exemplars) < mean_misfit(glyphs, exemplars))
    glyphs = std::move(insides);
}

/// Whether those that are usually small have thicker strokes, as they do once enlarged. In a style
/// of capitals alone they are large by design, and have not.
bool seem_enlarged(std::span<const Glyph> glyphs, std::span<const float> usual_sizes) {
  const auto [least, most] = std::ranges::minmax(usual_sizes);
  std::vector<float> of_small;
  std::vector<float> of_large;
  for (std::size_t i = 0; i < glyphs.size(); ++i)
    (2 * usual_sizes[i] < least + most ? of_small : of_large)
        .push_back(stroke_width(glyphs[i].outline));
  return median(of_small) > 1.05F * median(of_large);
}

/// Export tools often make every glyph equally tall, or equally large. Returns whether one did.
bool restore_sizes(std::vector<Glyph>& glyphs, const Exemplars& exemplars) {
  constexpr float kAlike = 1.04F;
  constexpr float kUnlike = 1.2F;
  if (glyphs.size() < 3 || main_script(characters_of(glyphs)) != kLatin) return false;
  for (const auto measure :
       {+[](Point size) { return size.y; }, +[](Point size) { return std::max(size.x, size.y); }}) {
    std::vector<float> ours;
    std::vector<float> usual;
    for (const Glyph& glyph : glyphs) {
      const Box box = bounds(glyph.outline);
      const std::optional<Point> size = exemplars.usual_size(glyph.character);
      if (!size) return false;
      ours.push_back(measure({box.width(), box.height()}));
      usual.push_back(measure(*size));
    }
    if (std::ranges::max(ours) > kAlike * std::ranges::min(ours) ||
        std::ranges::max(usual) < kUnlike * std::ranges::min(usual))
      continue;
    if (!seem_enlarged(glyphs, usual)) return false;
    for (std::size_t i = 0; i < glyphs.size(); ++i)
      glyphs[i].outline =
          transformed(std::move(glyphs[i].outline), Transform::scaling(1000 * usual[i] / ours[i]));
    return true;
  }
  return false;
}

/// Nothing if they are large enough, or are SVGs or small signs.
std::optional<std::string> note_on_resolution(std::span<const NamedPicture> pictures,
                                              std::span<const Traced> all) {
  std::vector<float> sizes;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Box box = bounds(all[i].outline);
    if (!all[i].is_vector && is_typical(pictures[i].character))
      sizes.push_back(std::max(box.width(), box.height()));
  }
  if (sizes.empty() || median(sizes) >= kFewestPixels) return std::nullopt;
  return std::format(
      "the characters are only about {:.0f} pixels large, so their shapes are rough; pictures of "
      "60 pixels or more give a better font",
      median(sizes));
}

/// Its glyph has the tallest of its letters as its character, to be sized like that.
WrittenLigature read_ligature(const Path& file, const Exemplars& exemplars) {
  const std::u32string letters = ligature_named_by(file);
  const char32_t tallest = std::ranges::max(
      letters, {}, [&](char32_t c) { return exemplars.usual_size(c).value_or(Point{}).y; });
  Outline outline = traced({file, tallest}, false, {}).outline;
  if (outline.empty()) throw Error(file, "the picture has no ink");
  return {letters, {tallest, std::move(outline)}};
}

}  // namespace

std::optional<Samples> read_named_pictures(std::span<const NamedPicture> pictures,
                                           std::span<const Face> library,
                                           std::span<const Path> ligatures) {
  std::vector<Traced> all(pictures.size());
  parallel_for(pictures.size(), [&](std::size_t i) {
    all[i] = traced(pictures[i], pictures.size() <= kMostNumberedPages, {});
  });
  if (std::ranges::any_of(all, &Traced::is_page)) return std::nullopt;
  if (pictures.size() >= kFewestForRule) retrace_by_common_ground(pictures, all);
  Samples samples;
  std::map<char32_t, Path> seen;
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    const auto& [file, character] = pictures[i];
    if (all[i].outline.empty()) throw Error(file, "the picture has no ink");
    if (const auto [other, is_new] = seen.emplace(character, file); !is_new) {
      throw Error(file, "shows " + describe_character(character) + ", and so does " +
                            other->second.string() + "; keep one of them");
    }
    samples.glyphs.push_back({character, all[i].outline});
  }
  if (std::optional<std::string> note = note_on_resolution(pictures, all))
    samples.notes.push_back(std::move(*note));
  std::ranges::sort(samples.glyphs, {}, &Glyph::character);

  if (samples.glyphs.size() > kMostCompared) library = {};
  std::u32string characters = characters_of(samples.glyphs);
  for (const Path& file : ligatures) characters += ligature_named_by(file);
  const Exemplars exemplars(library, distinct(characters));
  // Ligatures are among the glyphs while frames and sizes are put right.
  for (const Path& file : ligatures)
    samples.glyphs.push_back(samples.ligatures.emplace_back(read_ligature(file, exemplars)).glyph);
  remove_frames(samples.glyphs, exemplars);
  for (Glyph& glyph : std::span(samples.glyphs).first(pictures.size())) {
    if (!exemplars.has_dots(glyph.character))
      glyph.outline = without_dots(std::move(glyph.outline));
  }
  if (restore_sizes(samples.glyphs, exemplars))
    samples.notes.emplace_back(
        "the pictures show every character equally large, so each was given its usual size");
  for (std::size_t i = pictures.size(); auto& [letters, glyph] : samples.ligatures)
    glyph = {letters.front(), std::move(samples.glyphs[i++].outline)};
  samples.glyphs.resize(pictures.size());
  std::u32string unlike;
  for (auto glyph = samples.glyphs.begin();
       const bool is_doubted : doubted(samples.glyphs, library)) {
    if (is_doubted) unlike += glyph->character;
    ++glyph;
  }
  note_doubts(unlike, samples.notes);
  return samples;
}

}  // namespace fewfont
