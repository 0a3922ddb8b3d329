#include "output/proof/proof.h"

#include <array>
#include <format>
#include <set>

#include "core/base/error.h"
#include "core/base/markup.h"
#include "core/font/lettering.h"
#include "core/geometry/svg_path.h"
#include "core/text/unicode.h"
#include "output/checksum.h"
#include "output/proof/page.h"
#include "platform/graphics.h"

namespace fewfont {
namespace {

constexpr Colour kSampleColour = {0.08F, 0.4F, 0.75F};
constexpr Colour kSampleCellColour = {0.86F, 0.92F, 1};
constexpr Colour kCellBorderColour = grey(0.87F);
constexpr Colour kLabelColour = grey(0.33F);

std::string css(Colour colour) {
  return std::format("#{:02x}{:02x}{:02x}", std::lround(255 * colour.red),
                     std::lround(255 * colour.green), std::lround(255 * colour.blue));
}

/// Each glyph is defined once, and the labels stay text.
std::string to_svg(const ProofPage& page, const DraftFont& font) {
  std::string body;
  for (const auto& [corner, side, holds_sample] : page.cells) {
    body += std::format(
        "<rect x=\"{0:.1f}\" y=\"{1:.1f}\" width=\"{2:.1f}\" height=\"{2:.1f}\" fill=\"{3}\" "
        "stroke=\"{4}\"/>\n",
        corner.x, corner.y, side, holds_sample ? css(kSampleCellColour) : "none",
        css(kCellBorderColour));
  }
  std::set<char32_t> defined;
  std::string shapes;
  for (const auto& [c, origin, scale] : page.glyphs) {
    body +=
        std::format("<use href=\"#g{}\" transform=\"translate({:.2f} {:.2f}) scale({:.6f})\"/>\n",
                    font.glyph_id(c), origin.x, origin.y, scale);
    if (!defined.insert(c).second) continue;
    shapes += std::format("<path id=\"g{}\" d=\"{}\"{}/>\n", font.glyph_id(c),
                          svg_path(font.find(c)->outline),
                          font.is_sample(c) ? std::format(" fill=\"{}\"", css(kSampleColour)) : "");
  }
  for (const auto& [text, origin, size, is_centred] : page.labels) {
    body += std::format(
        "<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\" text-anchor=\"{}\" "
        "fill=\"{}\">{}</text>\n",
        origin.x, origin.y, size, is_centred ? "middle" : "start", css(kLabelColour),
        escaped(text));
  }
  return std::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" font-family=\"sans-serif\">\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n"
      "<defs>\n{2}</defs>\n{3}</svg>\n",
      ProofPage::kWidth, ProofPage::kHeight, shapes, body);
}

Graphic to_graphic(const ProofPage& page, const DraftFont& font, std::span<const Face> library) {
  const auto upwards = [](Point at) { return Point{at.x, ProofPage::kHeight - at.y}; };
  Graphic graphic;
  for (const auto& [corner, side, holds_sample] : page.cells) {
    const auto [left, top] = upwards(corner);
    const Outline square = {contour_of({left, top - side, left + side, top})};
    if (holds_sample) graphic.push_back({square, kSampleCellColour});
    graphic.push_back({square, kCellBorderColour, 1});
  }
  for (const auto& [c, origin, scale] : page.glyphs) {
    graphic.push_back({transformed(font.find(c)->outline, {scale, scale, 0, upwards(origin)}),
                       font.is_sample(c) ? kSampleColour : grey(0)});
  }
  for (const auto& [text, origin, size, is_centred] : page.labels) {
    const Outline line = lettering(library, from_utf8(text), upwards(origin), size);
    const float shift = is_centred ? origin.x - bounds(line).centre().x : 0;
    graphic.push_back({transformed(line, Transform::shifting({shift, 0})), kLabelColour});
  }
  return graphic;
}

std::string page_bytes(const std::string& suffix, const DraftFont& font,
                       std::span<const Face> library) {
  const ProofPage page = proof_page(font);
  if (suffix == ".pdf") {
    constexpr float kA4Width = 595.28F;  // points
    return to_pdf(std::array{to_graphic(page, font, library)},
                  {ProofPage::kWidth, ProofPage::kHeight}, kA4Width / ProofPage::kWidth);
  }
  if (suffix == ".png") {
    const Field white(ProofPage::kWidth * 3 / 2, ProofPage::kHeight * 3 / 2, 1);
    return to_png(to_graphic(page, font, library), white, 1.5F);
  }
  std::string svg = to_svg(page, font);
  if (suffix == ".svg") return svg;
  return "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n<title>" +
         escaped(font.family) +
         "</title>\n<style>body{margin:0}svg{display:block;margin:auto;max-width:100%;height:auto}"
         "</style>\n" +
         svg + "</html>\n";
}

}  // namespace

void check_proof_output(const Path& file, OutputCheck& outputs) {
  if (std::ranges::count(std::array{".html", ".svg", ".pdf", ".png"}, suffix_of(file)) == 0)
    throw Error(file, "the proof's name must end in .html, .svg, .pdf or .png");
  outputs.file(file, {"a proof just as fewfont wrote it", is_as_written});
}

std::string proof_bytes(const Path& file, const DraftFont& font, std::span<const Face> library) {
  return with_checksum(page_bytes(suffix_of(file), font, library));
}

}  // namespace fewfont
