#include "input/file_names.h"

#include <ranges>
#include <regex>
#include <set>

#include "core/base/error.h"
#include "core/text/glyph_names.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

constexpr auto kAccents = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"grave", "\u0300"},
    {"acute", "\u0301"},
    {"circumflex", "\u0302"},
    {"tilde", "\u0303"},
    {"macron", "\u0304"},
    {"breve", "\u0306"},
    {"dotaccent", "\u0307"},
    {"dieresis", "\u0308"},
    {"ring", "\u030A"},
    {"hungarumlaut", "\u030B"},
    {"caron", "\u030C"},
    {"cedilla", "\u0327"},
    {"ogonek", "\u0328"},
});

constexpr auto kOtherNames = std::to_array<std::pair<std::string_view, char32_t>>({
    {"AE", U'Æ'},           {"ae", U'æ'},
    {"OE", U'Œ'},           {"oe", U'œ'},
    {"Oslash", U'Ø'},       {"oslash", U'ø'},
    {"Lslash", U'Ł'},       {"lslash", U'ł'},
    {"Eth", U'Ð'},          {"eth", U'ð'},
    {"Thorn", U'Þ'},        {"thorn", U'þ'},
    {"germandbls", U'ß'},   {"dotlessi", U'ı'},
    {"Euro", U'€'},         {"sterling", U'£'},
    {"endash", U'–'},       {"emdash", U'—'},
    {"quoteleft", U'‘'},    {"quoteright", U'’'},
    {"quotedblleft", U'“'}, {"quotedblright", U'”'},
});

std::u32string characters_named(const std::string& name) {
  static const std::regex code_point(R"((?:uni|u\+?)([0-9a-f]{4,6})|0x([0-9a-f]{2,6}))",
                                     std::regex::icase);
  if (std::smatch match; std::regex_match(name, match, code_point))
    return {static_cast<char32_t>(std::stoul(match.str(1) + match.str(2), nullptr, 16))};
  if (const char32_t c = ascii_character_named(name); c != 0) return {c};
  for (const auto& [known, character] : kOtherNames) {
    if (name == known) return {character};
  }
  for (const auto& [known, group] : kAccents) {
    if (!name.empty() && name.substr(1) == known)
      return from_utf8(name.front() + std::string(group));
  }
  return from_utf8(name);
}

std::optional<char32_t> plainly_named(std::string stem) try {
  if (stem == "a_e" || stem == "o_e") return std::nullopt;  // ligatures, and not æ or œ
  if (stem.size() > 1) std::erase(stem, '_');
  const std::u32string name = characters_named(stem);
  if (name.size() != 1 || !is_scalar_value(name.front()) || !has_ink(name.front()))
    return std::nullopt;
  return name.front();
} catch (const Error&) {
  return std::nullopt;  // the name is not UTF-8
}

std::optional<char32_t> named(const std::string& stem) {
  if (const std::optional<char32_t> plain = plainly_named(stem)) return plain;
  static const std::string word = "(upper|capital|caps?|uc|lower|small|lc)(?:[-_ ]?case)?";
  static const std::regex before(word + "[-_ .]?(.+)", std::regex::icase);
  static const std::regex after("(.+?)[-_ .]" + word, std::regex::icase);
  std::smatch match;
  const bool is_before = std::regex_match(stem, match, before);
  if (!is_before && !std::regex_match(stem, match, after)) return std::nullopt;
  const std::optional<char32_t> letter = plainly_named(match.str(is_before ? 2 : 1));
  if (!letter || !is_letter(*letter)) return std::nullopt;
  const char initial = lower_case(match.str(is_before ? 1 : 2)).front();
  return initial == 'l' || initial == 's' ? to_small(*letter) : to_capital(*letter);
}

using Affixes = std::pair<std::string, std::string>;

/// Each beginning of the stem with each ending, cut at the signs that part words.
void add_affixes(const std::string& stem, std::set<Affixes>& affixes) {
  constexpr std::size_t kMostCuts = 6;
  std::vector<std::string> prefixes = {""};
  std::vector<std::string> suffixes = {""};
  for (std::size_t at = 0;
       (at = stem.find_first_of("-_ .@", at)) != std::string::npos && prefixes.size() <= kMostCuts;
       ++at) {
    prefixes.push_back(stem.substr(0, at + 1));
    suffixes.push_back(stem.substr(at));
  }
  for (const std::string& prefix : prefixes) {
    for (const std::string& suffix : suffixes) affixes.emplace(prefix, suffix);
  }
}

std::optional<char32_t> named_within(const std::string& stem, const Affixes& affixes) {
  const auto& [prefix, suffix] = affixes;
  if (stem.size() <= prefix.size() + suffix.size() || !stem.starts_with(prefix) ||
      !stem.ends_with(suffix))
    return std::nullopt;
  return named(stem.substr(prefix.size(), stem.size() - prefix.size() - suffix.size()));
}

}  // namespace

std::optional<char32_t> character_named_by(const Path& file) {
  return named(file.stem().string());
}

std::u32string ligature_named_by(const Path& file) {
  constexpr std::size_t kMostLetters = 4;
  std::u32string letters;
  const std::string stem = file.stem().string();
  for (const auto part : std::views::split(stem, '_')) {
    if (part.empty()) continue;  // a UFO has an underscore after each capital
    const std::optional<char32_t> letter = plainly_named({part.begin(), part.end()});
    if (!letter || !is_letter(*letter)) return {};
    letters += *letter;
  }
  return letters.size() > 1 && letters.size() <= kMostLetters ? letters : U"";
}

std::vector<std::optional<char32_t>> characters_named_by(std::span<const Path> files) {
  std::vector<std::optional<char32_t>> best;
  std::ranges::transform(files, std::back_inserter(best), character_named_by);
  const auto unnamed = [](const auto& characters) {
    return std::ranges::count(characters, std::optional<char32_t>());
  };
  if (files.size() < 2 || 2 * unnamed(best) < std::ssize(files)) return best;
  std::set<Affixes> candidates;
  for (const std::size_t i : {std::size_t{0}, files.size() / 2, files.size() - 1})
    add_affixes(files[i].stem().string(), candidates);
  for (const Affixes& affixes : candidates) {
    std::vector<std::optional<char32_t>> found;
    for (const Path& file : files) found.push_back(named_within(file.stem().string(), affixes));
    const bool has_letter =
        std::ranges::any_of(found, [](auto c) { return c && (*c < '0' || *c > '9'); });
    if (has_letter && 2 * unnamed(found) < std::ssize(files) && unnamed(found) < unnamed(best))
      best = std::move(found);
  }
  return best;
}

}  // namespace fewfont
