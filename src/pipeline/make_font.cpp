#include "pipeline/make_font.h"

#include <format>

#include "core/base/error.h"
#include "core/font/subset.h"
#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "finishing/key_glyphs.h"
#include "output/bitmap/bitmap_font.h"
#include "output/bitmap/bmfont.h"
#include "output/extending/fallback.h"
#include "output/tables/names.h"
#include "output/ufo/ufo.h"
#include "pipeline/extended_layout.h"
#include "pipeline/typeface/form_settings.h"
#include "pipeline/typeface/notices.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestToExtend = 26;
constexpr std::size_t kLongestFamily = 100;
constexpr std::size_t kLongestNotice = 1000;
constexpr const char* kNothingMissing = "it already has every character asked for";

std::string checked_text(const std::string& text, std::string_view what, std::size_t longest) {
  const Error refusal(
      std::format("the {} must be 1 to {} printable characters, in UTF-8", what, longest));
  std::u32string characters;
  try {
    characters = from_utf8(text);
  } catch (const Error&) {
    throw Error(refusal);
  }
  const auto is_printable = [](char32_t c) { return c == ' ' || has_ink(c); };
  if (characters.size() > longest || !std::ranges::all_of(characters, is_printable) ||
      std::ranges::none_of(characters, has_ink))
    throw Error(refusal);
  return to_utf8(characters);
}

std::string checked_family(const std::string& family) {
  return checked_text(family, "family name", kLongestFamily);
}

/// The person's own copyright and name.
Terms checked_terms(const GenerateOptions& options) {
  const auto checked = [](const std::string& text, std::string_view what) {
    return text.empty() ? text : checked_text(text, what, kLongestNotice);
  };
  return {checked(options.copyright, "copyright notice"),
          checked(options.designer, "designer's name")};
}

void put_first(const Terms& own, Terms& terms) {
  terms.copyright = joined_lines(own.copyright, terms.copyright);
  terms.designer = joined_lines(own.designer, terms.designer);
}

bool uses_reserved_name(const SampleFont& source, const std::string& family) {
  const std::string reserved = comparison_key(source.family);
  return !reserved.empty() && comparison_key(family).contains(reserved) &&
         source.terms.reserves_name();
}

FinishedFont new_font(Typeface& typeface, const GenerateOptions& options, FontFormat format,
                      const Progress& progress) {
  const std::string family =
      checked_family(options.family.empty() ? options.default_family : options.family);
  if (!options.local_family.empty()) check_local_family(options.local_family);
  const Terms own_terms = checked_terms(options);
  FinishedFont font;
  font.draft = typeface.font(characters_of(typeface.samples().glyphs) + typeface.wanted(options),
                             options, progress);
  font.draft.family = family;
  font.draft.local_family = options.local_family;
  put_first(own_terms, font.draft.terms);
  if (format == FontFormat::kUfoFolder) {
    font.folder = ufo_files(font.draft);
  } else {
    font.bytes = to_bytes(font.draft, format);
  }
  return font;
}

/// The wanted characters, beside some of the font's own for the proof. The bare letters are there
/// for kerning, as in the preview.
DraftFont additions_for(Typeface& typeface, const std::u32string& wanted,
                        const GenerateOptions& options, const Progress& progress) {
  std::u32string bare = with_bare_letters(wanted).substr(wanted.size());
  std::erase_if(bare, [&](char32_t c) { return !typeface.can_have(c); });
  return typeface.additions(
      distinct(wanted + bare + characters_of(key_samples(typeface.samples().glyphs))), options,
      progress);
}

FinishedFont finished(const SampleFont& source, Extension extension, DraftFont draft) {
  for (std::string& note : extension.notes) note.insert(0, source.name.string() + ": ");
  return {std::move(extension.bytes),
          {},
          std::move(draft),
          extension.added,
          std::move(extension.notes)};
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
  const Terms own_terms = checked_terms(options);
  DraftFont additions;
  if (renames) additions.family = checked_family(options.family);
  DraftFont draft = additions_for(typeface, wanted, options, progress);
  const AddedLayout layout = lay_out_additions(own, draft, wanted);
  draft.family = renames ? additions.family : own.name(NameId::kFamily);
  additions.units_per_em = draft.units_per_em;
  additions.parts = draft.parts;
  additions.regions = draft.regions;
  if (!wanted.empty()) {
    additions.terms = draft.terms;
    additions.terms.copyright.insert(0, "Added glyphs: ");
    // An OFL font's own licence already covers them.
    if (source.terms.stated_licence() == kOfl && draft.terms.licence != kOflCondition)
      additions.terms.licence.clear();
    std::ranges::copy_if(draft.glyphs, std::back_inserter(additions.glyphs), [&](const Glyph& g) {
      return !has_ink(g.character) || std::ranges::binary_search(wanted, g.character);
    });
  }
  put_first(own_terms, additions.terms);
  Extension extension = extended(own, additions, format, layout);
  if (wanted.empty()) extension.notes.emplace_back(kNothingMissing);
  return finished(source, std::move(extension), std::move(draft));
}

FinishedFont fallback_for(Typeface& typeface, const GenerateOptions& options, FontFormat format,
                          const Progress& progress) {
  if (!options.local_family.empty())
    throw Error("a fallback font has one name; leave out --local-family");
  const SampleFont& source = *typeface.samples().font;
  const FontFile own(source.name, source.file);
  const std::u32string wanted = distinct(typeface.wanted(options) + source.joined);
  if (wanted.empty()) throw Error(source.name, kNothingMissing);
  std::string family =
      checked_family(options.family.empty() ? options.default_family : options.family);
  if (comparison_key(family) == comparison_key(source.family) && !comparison_key(family).empty()) {
    if (!options.family.empty())
      throw Error(source.name, "its fallback font needs another family name");
    family += " Fallback";
  }
  const Terms own_terms = checked_terms(options);

  DraftFont draft = additions_for(typeface, wanted, options, progress);
  draft.family = family;
  const AddedLayout layout = lay_out_additions(own, draft, wanted);
  DraftFont font = subset_of(draft, [&](char32_t c) {
    return has_ink(c) ? std::ranges::binary_search(wanted, c) : own.glyph_id(c) == 0;
  });
  inherit_notices(font, source);
  font.regions = draft.regions.empty() ? source.regions : draft.regions;
  put_first(own_terms, font.terms);
  Extension fallback = fallback_font(own, std::move(font), layout.bases, format);
  if (source.terms.is_claimed() && !is_open(source.terms.stated_licence())) {
    fallback.notes.emplace_back(
        "it stays unchanged, but the fallback font imitates its glyphs and repeats parts of their "
        "outlines; check that its licence allows that");
  }
  return finished(source, std::move(fallback), std::move(draft));
}

}  // namespace

void FinishedFont::save(const Path& place) const {
  if (suffix_of(place) == ".fnt") return write_bmfont(place, draft);
  if (folder.empty()) return write_file(place, bytes);
  write_ufo(place, folder);
}

bool is_extended(const Samples& samples, const GenerateOptions& options, FontFormat format) {
  const bool is_source = format == FontFormat::kUfoz || format == FontFormat::kUfoFolder;
  const bool is_possible = samples.font && samples.font->file && !is_source && !is_bitmap(format);
  if (options.fallback && (!is_possible || options.extend.has_value())) {
    throw Error(
        "--fallback takes a TrueType, OpenType, WOFF or WOFF2 font, writes .ttf, .otf or .woff2, "
        "and goes with neither --extend nor --no-extend");
  }
  if (!is_possible && options.extend == true) {
    throw Error(
        "--extend adds to a TrueType, OpenType, WOFF or WOFF2 font, and writes .ttf, .otf or "
        ".woff2");
  }
  return is_possible &&
         options.extend.value_or(options.fallback || samples.glyphs.size() >= kFewestToExtend);
}

FinishedFont make_font(Typeface& typeface, const GenerateOptions& options, FontFormat format,
                       const Progress& progress) {
  check_variants(options.variants);
  if (is_bitmap(format) && !typeface.has_pixels()) refuse_smooth_font();
  const auto add = options.fallback ? fallback_for : extended_font;
  const auto make = is_extended(typeface.samples(), options, format) ? add : new_font;
  FinishedFont font = make(typeface, options, format, progress);
  std::ranges::copy(typeface.coverage(options).notes(), std::back_inserter(font.notes));
  std::ranges::copy(font.draft.notes, std::back_inserter(font.notes));
  if (options.variants > 1 && (font.added || typeface.has_pixels()))
    font.notes.emplace_back("an extended font or a pixel font has one form of each character");
  const std::optional<SampleFont>& source = typeface.samples().font;
  if (source && font.added != 0 && uses_reserved_name(*source, font.draft.family)) {
    font.notes.push_back(
        std::format("{}: its licence reserves the name \"{}\"; before sharing the result, give it "
                    "a family name without that",
                    source->name.filename().string(), source->family));
  }
  if (!font.draft.fallbacks.empty()) {
    font.notes.push_back(
        "these glyphs came out blank, so they are a content font's, without your style; give them "
        "as samples: " +
        describe_characters(font.draft.fallbacks));
  }
  if (!font.draft.faulty.empty()) {
    font.notes.push_back(
        "these glyphs may be broken or filled in; check them, or give them as samples: " +
        describe_characters(font.draft.faulty));
  }
  return font;
}

DraftFont preview_font(Typeface& typeface, std::u32string characters,
                       const GenerateOptions& options, const Progress& progress) {
  characters = with_bare_letters(characters);
  std::erase_if(characters, [&](char32_t c) { return !has_ink(c) || !typeface.can_have(c); });
  characters = distinct(characters);
  const bool extends = is_extended(typeface.samples(), options, FontFormat::kTrueType);
  DraftFont font = extends ? typeface.additions(characters, options, progress)
                           : typeface.font(characters, options, progress);
  if (const std::optional<SampleFont>& source = typeface.samples().font; extends)
    lay_out_additions(FontFile(source->name, source->file), font, U"");
  font.family = options.default_family;
  return font;
}

}  // namespace fewfont
