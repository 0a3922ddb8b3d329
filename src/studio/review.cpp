#include "studio/review.h"

#include "core/base/deferred.h"
#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "studio/variety.h"

namespace fewfont {
namespace {

/// The glyphs that one call of `survey` draws: few enough never to keep the preview waiting long.
constexpr std::size_t kSurveyBatch = 128;
/// How many faces a character is drawn from, to find a few drawings that differ.
constexpr std::size_t kTriedContents = 24;
constexpr std::size_t kOfferedAlternatives = 6;

}  // namespace

GenerateOptions download_options(const Project& project) {
  GenerateOptions options = project.options;
  options.extra += from_utf8(project.text);
  for (const auto& entry : options.contents) options.extra += entry.first;
  if (!options.charsets.empty()) {
    std::ranges::remove_copy_if(charset("ascii") + U"«»–—‘’“”„…", std::back_inserter(options.extra),
                                is_letter);
  }
  return options;
}

Survey survey(Typeface& typeface, const GenerateOptions& options, std::u32string text,
              const Progress& progress) {
  text = distinct(with_bare_letters(text));
  static const std::u32string common = charset("hangul-2350");
  const auto rank_of = [&](char32_t c) {
    const bool is_sign = !is_typical(c) && !is_letter(c);
    if (std::ranges::binary_search(text, c)) return is_sign ? 1 : 0;
    if (is_hangul_syllable(c)) return std::ranges::binary_search(common, c) ? 2 : 5;
    return is_typical(c) ? 2 : is_sign ? 4 : 3;
  };
  std::array<std::u32string, 6> by_rank;
  typeface.use_region(region_for(typeface.samples(), options));
  for (const char32_t c : typeface.characters_drawn_for(options)) by_rank[rank_of(c)] += c;
  std::u32string all;
  for (const std::u32string& some : by_rank) all += some;

  const std::map<char32_t, float> certainty = typeface.draw_some(all, kSurveyBatch, progress);
  Survey survey{{}, all.size()};
  for (std::u32string& some : by_rank) {
    std::erase_if(some, [&](char32_t c) { return !certainty.contains(c); });
    std::ranges::stable_sort(some, {}, [&](char32_t c) { return certainty.at(c); });
    survey.ranked += some;
  }
  return survey;
}

std::vector<Alternative> alternatives(Typeface& typeface, GenerateOptions options,
                                      char32_t character, const Progress& progress) {
  if (!typeface.can_have(character))
    throw Error("the font has no " + describe_character(character));
  options.variants = 1;
  typeface.use_region(region_for(typeface.samples(), options));
  std::vector<std::string> names = typeface.contents_for(character, kTriedContents);
  // The best face's own drawing is nearly the usual one.
  names.resize(std::max<std::size_t>(names.size(), 1));
  names.front() = "";
  std::string& name = options.contents[character];
  const int chosen = std::ranges::find(names, name) - names.begin();
  if (chosen == std::ssize(names)) names.push_back(name);

  std::vector<Outline> all;
  DeferredBatch batch;
  for (const std::string& content : names) {
    name = content;
    batch.attempt([&] {
      const DraftFont font = preview_font(typeface, {character}, options, progress);
      all.push_back(transformed(font.find(character)->outline,
                                Transform::scaling(kDrawingEm / font.units_per_em)));
    });
  }
  batch.finish();
  std::vector<Alternative> offered;
  for (const int i : most_varied(all, {0, chosen}, kOfferedAlternatives))
    offered.push_back({names[i], all[i]});
  return offered;
}

}  // namespace fewfont
