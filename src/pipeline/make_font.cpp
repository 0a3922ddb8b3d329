#include "pipeline/make_font.h"

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "finishing/key_glyphs.h"
#include "output/extending/extension.h"
#include "output/tables/names.h"
#include "output/ufo/ufo.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestToExtend = 100;
constexpr std::size_t kLongestFamily = 100;

std::string checked_family(const std::string& family) {
  const std::u32string name = from_utf8(family);
  const auto is_printable = [](char32_t c) { return c == ' ' || has_ink(c); };
  if (name.size() > kLongestFamily || !std::ranges::all_of(name, is_printable) ||
      std::ranges::none_of(name, has_ink)) {
    throw Error("the family name must be 1 to " + std::to_string(kLongestFamily) +
                " printable characters");
  }
  return to_utf8(name);
}

FinishedFont new_font(Typeface& typeface, const GenerateOptions& options, FontFormat format,
                      const Progress& progress) {
  const std::string family =
      checked_family(options.family.empty() ? options.default_family : options.family);
  if (!options.local_family.empty()) check_local_family(options.local_family);
  FinishedFont font;
  font.draft = typeface.font(characters_of(typeface.samples().glyphs) + typeface.wanted(options),
                             options, progress);
  font.draft.family = family;
  font.draft.local_family = options.local_family;
  if (format == FontFormat::kUfoFolder) {
    font.folder = ufo_files(font.draft);
  } else {
    font.bytes = to_bytes(font.draft, format);
  }
  return font;
}

FinishedFont extended_font(Typeface& typeface, const GenerateOptions& options, FontFormat format,
                           const Progress& progress) {
  if (!options.local_family.empty())
    throw Error("--local-family names a new font, and this one is extended; add --no-extend");
  const SampleFont& source = *typeface.samples().font;
  const FontFile own(source.name, source.file);
  check_extension(own, 0, format);
  const std::u32string wanted = distinct(typeface.wanted(options) + source.joined);
  check_extension(own, wanted.size(), format);

  const bool renames = !options.family.empty();
  DraftFont additions;
  if (renames) additions.family = checked_family(options.family);
  const std::u32string for_proof = characters_of(key_samples(typeface.samples().glyphs));
  DraftFont draft = typeface.additions(wanted + for_proof, options, progress);
  draft.family = renames ? additions.family : own.name(NameId::kFamily);
  additions.units_per_em = draft.units_per_em;
  if (!wanted.empty()) {
    additions.copyright = draft.copyright;
    additions.licence = draft.licence;
    std::ranges::copy_if(draft.glyphs, std::back_inserter(additions.glyphs), [&](const Glyph& g) {
      return !has_ink(g.character) || std::ranges::binary_search(wanted, g.character);
    });
  }
  auto [bytes, added, notes] = extended(own, additions, format);
  if (wanted.empty()) {
    notes.emplace_back("it already has every character asked for");
  } else if (!renames && source.copyright.find("Reserved Font Name") != std::string::npos) {
    notes.emplace_back("its licence reserves its name; before sharing, rename it with --family");
  }
  for (std::string& note : notes) note.insert(0, source.name.string() + ": ");
  return {std::move(bytes), {}, std::move(draft), added, std::move(notes)};
}

}  // namespace

void FinishedFont::save(const Path& place) const {
  if (folder.empty()) return write_file(place, bytes);
  write_ufo(place, folder);
}

bool is_extended(const Samples& samples, const GenerateOptions& options, FontFormat format) {
  const bool is_source = format == FontFormat::kUfoz || format == FontFormat::kUfoFolder;
  const bool is_possible = samples.font && samples.font->file && !is_source;
  if (!is_possible && options.extend == true) {
    throw Error(
        "--extend adds to a TrueType, OpenType, WOFF or WOFF2 font, and writes .ttf, .otf or "
        ".woff2");
  }
  return is_possible && options.extend.value_or(samples.glyphs.size() >= kFewestToExtend);
}

FinishedFont make_font(Typeface& typeface, const GenerateOptions& options, FontFormat format,
                       const Progress& progress) {
  const auto make = is_extended(typeface.samples(), options, format) ? extended_font : new_font;
  FinishedFont font = make(typeface, options, format, progress);
  if (!font.draft.fallbacks.empty()) {
    font.notes.push_back(
        "these glyphs came out blank, so they are a content font's, without your style; give them "
        "as samples: " +
        describe_characters(font.draft.fallbacks));
  }
  return font;
}

DraftFont preview_font(Typeface& typeface, std::u32string characters,
                       const GenerateOptions& options, const Progress& progress) {
  // An accented letter is kerned by its bare one.
  for (const char32_t c : std::u32string(characters)) {
    if (is_letter(c)) characters += decomposed(c).front();
  }
  std::erase_if(characters, [&](char32_t c) { return !has_ink(c) || !typeface.can_have(c); });
  characters = distinct(characters);
  DraftFont font = is_extended(typeface.samples(), options, FontFormat::kTrueType)
                       ? typeface.additions(characters, options, progress)
                       : typeface.font(characters, options, progress);
  font.family = options.default_family;
  return font;
}

}  // namespace fewfont
