#include "pipeline/extend.h"

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "pipeline/typeface.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestToExtend = 100;

}  // namespace

bool is_extended(const Samples& samples, const GenerateOptions& options, FontFormat format) {
  const bool is_possible = samples.font && samples.font->file && format != FontFormat::kUfo;
  if (!is_possible && options.extend == true) {
    throw Error(
        "--extend adds to a TrueType, OpenType, WOFF or WOFF2 font, and writes .ttf, .otf or "
        ".woff2");
  }
  return is_possible && options.extend.value_or(samples.glyphs.size() >= kFewestToExtend);
}

Extended extend(const Resources& resources, Samples samples, GenerateOptions options,
                FontFormat format, const Progress& progress) {
  const FontFile font = samples.font->file->reopened();
  check_extension(font, 0, format);
  // The font keeps its own notices, so the draft must not repeat them.
  const bool reserves_name =
      samples.font->copyright.find("Reserved Font Name") != std::string::npos;
  samples.font->copyright.clear();
  samples.font->licence.clear();
  const std::u32string joined = samples.font->joined;
  Typeface typeface(resources, std::move(samples));
  const std::u32string wanted = distinct(typeface.wanted(options) + joined);
  check_extension(font, wanted.size(), format);

  const bool renames = !options.family.empty();
  if (!renames) options.family = "Additions";
  DraftFont draft = typeface.additions(options, progress);
  DraftFont additions;
  additions.units_per_em = draft.units_per_em;
  if (renames) additions.family = draft.family;
  if (!renames) draft.family = font.name(NameId::kFamily);
  if (!wanted.empty()) {
    additions.copyright = draft.copyright;
    additions.licence = draft.licence;
    std::ranges::copy_if(draft.glyphs, std::back_inserter(additions.glyphs), [&](const Glyph& g) {
      return !has_ink(g.character) || std::ranges::binary_search(wanted, g.character);
    });
  }
  Extended result{extended(font, additions, format), std::move(draft)};
  if (wanted.empty()) result.notes.emplace_back("it already has every character asked for");
  if (reserves_name && !renames && !wanted.empty())
    result.notes.emplace_back(
        "its licence reserves its name; before sharing, rename it with --family");
  for (std::string& note : result.notes) note.insert(0, font.path().string() + ": ");
  return result;
}

}  // namespace fewfont
