#include "output/bitmap/bdf.h"

#include <cmath>
#include <format>
#include <set>

#include "core/text/glyph_names.h"
#include "core/text/unicode.h"
#include "output/bitmap/bitmap_font.h"

namespace fewfont {
namespace {

constexpr int kDotsPerInch = 72;           // so that points are pixels
constexpr std::size_t kLongestLine = 200;  // of text; some readers have a small buffer

/// The format allows only printable ASCII.
std::string in_ascii(const std::string& text) {
  std::string plain;
  for (const char32_t c : from_utf8(text)) {
    if (c == U'©') {
      plain += "(c)";
    } else if (c == U'–' || c == U'—') {
      plain += '-';
    } else {
      plain += c == '\n' ? ' ' : c >= ' ' && c <= '~' ? static_cast<char>(c) : '?';
    }
  }
  return plain;
}

std::string in_quotes(const std::string& text) {
  std::string result = "\"";
  for (const char c : in_ascii(text).substr(0, kLongestLine)) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

/// The properties have room only for the start of the notices.
std::string comments(const Terms& terms) {
  std::string lines;
  for (const std::string& line : lines_of_text_file(terms.copyright + '\n' + terms.licence)) {
    const std::string plain = in_ascii(line);
    for (std::size_t at = 0; at < plain.size(); at += kLongestLine)
      lines += "COMMENT " + plain.substr(at, kLongestLine) + '\n';
  }
  return lines;
}

std::string entry(const std::string& name, long code, const PixelGlyph& glyph, int size) {
  const PixelBox& box = glyph.ink.box();
  std::string text =
      std::format("STARTCHAR {}\nENCODING {}\nSWIDTH {} 0\nDWIDTH {} 0\nBBX {} {} {} {}\nBITMAP\n",
                  name, code, std::lround(1000.0 * glyph.advance / size), glyph.advance,
                  box.width(), box.height(), box.left, box.bottom);
  for (int y = box.top - 1; y >= box.bottom; --y) {
    for (int x = box.left; x < box.right; x += 8) {
      unsigned byte = 0;
      for (int i = 0; i < 8; ++i) byte = 2 * byte + (glyph.ink.at(x + i, y) ? 1 : 0);
      text += std::format("{:02X}", byte);
    }
    text += '\n';
  }
  return text + "ENDCHAR\n";
}

}  // namespace

std::string to_bdf(const DraftFont& font) {
  const BitmapFont bitmaps(font);
  // The replacement character stands for those that the font lacks.
  constexpr char32_t kDefault = 0xFFFD;
  PixelGlyphs glyphs = bitmaps.glyphs;
  glyphs.emplace(kDefault, bitmaps.missing);
  std::set<int> advances;
  double total = 0;
  for (const auto& [c, glyph] : glyphs) {
    advances.insert(glyph.advance);
    total += glyph.advance;
  }
  // These part the fields of the font's name, or are wildcards in it.
  std::string family = in_ascii(font.family);
  std::ranges::replace_if(
      family, [](char c) { return std::string_view("-?*,\"").contains(c); }, '_');

  const auto number = [](auto value) { return std::to_string(value); };
  // The first fourteen are the fields of an X Logical Font Description, in its order.
  constexpr std::size_t kFields = 14;
  const std::vector<std::pair<std::string, std::string>> properties = {
      {"FOUNDRY", in_quotes("fewfont")},
      {"FAMILY_NAME", in_quotes(family)},
      {"WEIGHT_NAME", in_quotes("Medium")},
      {"SLANT", in_quotes("R")},
      {"SETWIDTH_NAME", in_quotes("Normal")},
      {"ADD_STYLE_NAME", in_quotes("")},
      {"PIXEL_SIZE", number(bitmaps.size)},
      {"POINT_SIZE", number(10 * bitmaps.size)},
      {"RESOLUTION_X", number(kDotsPerInch)},
      {"RESOLUTION_Y", number(kDotsPerInch)},
      {"SPACING", in_quotes(advances.size() == 1 ? "M" : "P")},
      {"AVERAGE_WIDTH", number(std::lround(10 * total / glyphs.size()))},
      {"CHARSET_REGISTRY", in_quotes("ISO10646")},
      {"CHARSET_ENCODING", in_quotes("1")},
      {"FONT_ASCENT", number(bitmaps.ascent)},
      {"FONT_DESCENT", number(bitmaps.descent)},
      {"DEFAULT_CHAR", number(static_cast<int>(kDefault))},
      {"COPYRIGHT", in_quotes(font.terms.copyright)},
      {"NOTICE", in_quotes(font.terms.licence)}};

  std::string text = "STARTFONT 2.1\n" + comments(font.terms) + "FONT ";
  for (const auto& [name, value] : std::span(properties).first(kFields))
    text += '-' + (value.starts_with('"') ? value.substr(1, value.size() - 2) : value);
  const PixelBox& box = bitmaps.box;
  text += std::format("\nSIZE {0} {1} {1}\nFONTBOUNDINGBOX {2} {3} {4} {5}\nSTARTPROPERTIES {6}\n",
                      bitmaps.size, kDotsPerInch, box.width(), box.height(), box.left, box.bottom,
                      properties.size());
  for (const auto& [name, value] : properties) text += std::format("{} {}\n", name, value);
  text += std::format("ENDPROPERTIES\nCHARS {}\n", glyphs.size());
  for (const auto& [c, glyph] : glyphs) text += entry(glyph_name(c), c, glyph, bitmaps.size);
  return text + "ENDFONT\n";
}

}  // namespace fewfont
