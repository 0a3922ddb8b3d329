#pragma once

#include <string>
#include <string_view>

namespace fewfont {

/// A compiled gettext catalogue, a .mo file, in its own encoding.
struct Catalogue {
  std::string header;        // which names that encoding
  std::string translations;  // a line or more each
};

/// Throws an Error if it is none, or is damaged.
Catalogue read_catalogue(std::string_view bytes);

/// A .po file without its first entry, which holds the translators' names. It must have no
/// comments.
std::string_view without_po_header(std::string_view text);

}  // namespace fewfont
