#pragma once

#include <span>
#include <string>
#include <vector>

namespace fewfont {

/// The few characters that tell most about how a person would write the named sets.
std::u32string template_characters(std::span<const std::string> charsets);

inline constexpr std::size_t kMostTemplatePages = 12;

/// The characters of each page: those few and the text's, then from the sets whichever show the
/// most parts that are not yet shown. One page has no more than the former. There are fewer pages
/// if the sets run out.
std::vector<std::u32string> template_pages(std::span<const std::string> charsets,
                                           std::u32string_view text, std::size_t count);

inline constexpr std::size_t kMostTemplateRepeats = 6;

/// With each character that many times in a row. A page that no longer holds them is divided.
std::vector<std::u32string> with_repeats(std::vector<std::u32string> pages, std::size_t times);

}  // namespace fewfont
