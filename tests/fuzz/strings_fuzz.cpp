// The input is a file of strings, in each format in turn.
#include "core/base/error.h"
#include "input/strings/strings_file.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const char* name :
       {"a.mo", "a.po", "a.json", "a.strings", "a.xml", "a.properties", "a.yml"}) {
    try {
      fewfont::characters_in_strings(name, {reinterpret_cast<const char*>(data), size});
    } catch (const fewfont::Error&) {
      continue;
    }
  }
  return 0;
}
