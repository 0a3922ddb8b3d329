#include "pipeline/typeface/coverage.h"

#include <format>

#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "synthesis/library/search.h"

namespace fewfont {
namespace {

std::u32string known(std::u32string characters, std::span<const Face> library) {
  std::erase_if(characters, [&](char32_t c) { return !any_has(library, c); });
  return characters;
}

/// Many are given without their numbers, so that they can be read and copied.
std::string in_full(std::u32string_view characters) {
  return characters.size() <= kMostDescribed ? describe_characters(characters)
                                             : to_utf8(characters);
}

}  // namespace

std::u32string named_characters(std::span<const std::string> charsets,
                                std::span<const Face> library) {
  std::u32string characters;
  for (const std::string& name : charsets)
    characters += charset(name) + known(companions(name), library);
  return characters;
}

std::u32string usual_characters(std::u32string_view samples, std::span<const Face> library) {
  std::vector<std::string> names;
  for (const char* name : {"hangul", "gb2312", "greek", "cyrillic"}) {
    const std::u32string members = charset(name);
    const auto is_member = [&](char32_t c) { return std::ranges::binary_search(members, c); };
    // Latin fonts often carry a stray mu or pi, and Korean ones a few Han characters.
    if (std::ranges::count_if(samples, is_member) * 10 >= std::ssize(samples))
      names.emplace_back(name);
  }
  if (main_script(samples) == kHan) names.emplace_back("gb2312");
  if (main_script(samples) == kLatin) names.emplace_back("latin-core");
  if (std::ranges::all_of(samples, [](char32_t c) { return script_of(c) == kHangul; }))
    names = {"hangul"};
  return known(named_characters(names, library), library);
}

Coverage coverage_of(std::u32string_view characters, std::span<const Face> library, bool can_join) {
  Coverage coverage;
  for (const char32_t c : characters) {
    if (!can_join && joins_neighbours(c)) {
      coverage.joining += c;
    } else {
      (any_has(library, c) ? coverage.possible : coverage.unknown) += c;
    }
  }
  return coverage;
}

void Coverage::require_all(const std::string& library_name) const {
  if (!joining.empty()) {
    throw Error(describe_character(joining.front()) +
                " joins its neighbours, as Arabic letters do, and the model draws only letters "
                "that stand apart; leave that script out");
  }
  if (unknown.empty()) return;
  throw OptionError(
      Error(std::format("{} has no glyph to start from for {}; leave {} out", library_name,
                        in_full(unknown), unknown.size() == 1 ? "it" : "them")),
      "--content", "or give a font to start from with --content");
}

std::vector<std::string> Coverage::notes() const {
  std::vector<std::string> notes;
  if (!joining.empty())
    notes.push_back("these letters are left out, since they join their neighbours: " +
                    in_full(joining));
  if (!unknown.empty())
    notes.push_back("these characters are left out, since no content font has them: " +
                    in_full(unknown));
  return notes;
}

}  // namespace fewfont
