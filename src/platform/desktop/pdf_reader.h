#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fewfont {

struct PdfPage {
  std::string pgm;
  float width = 0;  // in pixels at 300 to the inch, whatever size it is drawn at
};

/// Draws each page in grey by running pdftoppm.
std::vector<PdfPage> render_pdf(std::string_view bytes, int longest_side);

}  // namespace fewfont
