#pragma once

#include <string>
#include <string_view>

namespace fewfont {

// The way from WebAssembly to the page that runs it; src/studio/site has the other end. The page
// answers only between calls.

/// What the page has supplied under that key for this call. If it has not, asks for it, with the
/// details, and throws Deferred.
std::string from_page(const std::string& key, std::string_view details = {});

/// The page gets it when the call ends.
void to_page(const std::string& key, std::string_view bytes);

}  // namespace fewfont
