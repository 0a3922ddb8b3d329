// The input is a CFF table. What can be read must be written so that it reads the same again.
#include <cstdlib>

#include "core/base/error.h"
#include "output/extending/cff_reading.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fewfont::CffFont font;
  try {
    font = fewfont::read_cff({reinterpret_cast<const char*>(data), size});
  } catch (const fewfont::Error&) {
    return 0;
  }
  const fewfont::CffFont again = fewfont::read_cff(font.table().data());
  if (again.charstrings != font.charstrings || again.charset != font.charset ||
      again.subroutines != font.subroutines || again.subfont_of_glyph != font.subfont_of_glyph) {
    std::abort();
  }
  return 0;
}
