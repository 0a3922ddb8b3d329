// The browser draws an SVG as any other picture, once it is wrapped in one that shows the view.
#include "platform/svg.h"

#include <format>
#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "core/base/error.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

/// The side of the page of an SVG that states no size.
constexpr float kSide = 2000;

struct Text {
  std::string prolog;
  std::string root;
};

/// In pixels; 0 if it is not absolute.
float length_of(const char* text) {
  static const std::map<std::string_view, float> units = {
      {"", 1},    {"px", 1}, {"pt", 96 / 72.0F}, {"pc", 16}, {"mm", 96 / 25.4F}, {"cm", 96 / 2.54F},
      {"in", 96}, {"em", 16}};
  char* unit = nullptr;
  const float number = std::strtof(text, &unit);
  return units.contains(unit) ? number * units.at(unit) : 0;
}

Point size_of(const pugi::xml_node& svg) {
  const Point stated = {length_of(svg.attribute("width").value()),
                        length_of(svg.attribute("height").value())};
  if (stated.x > 0 && stated.y > 0) return stated;
  std::string box = svg.attribute("viewBox").value();
  std::ranges::replace(box, ',', ' ');
  Point corner;
  Point size;
  return std::istringstream(box) >> corner.x >> corner.y >> size.x >> size.y ? size
                                                                             : Point{kSide, kSide};
}

}  // namespace

SvgDocument::SvgDocument(std::string_view bytes) {
  std::string text(bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    text = to_utf8(from_text_file(bytes));
    if (text.starts_with("<?xml")) text.erase(0, text.find("?>") + 2);
  }
  pugi::xml_document document;
  if (!document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8) ||
      !std::string_view(document.document_element().name()).ends_with("svg"))
    throw Error("the SVG is cut off or damaged, or is another kind of XML");
  const std::size_t start = document.document_element().offset_debug() - 1;
  handle_ = std::make_shared<Text>(Text{text.substr(0, start), text.substr(start)});
  const Point size = size_of(document.document_element());
  if (size.x > 1e-6F && size.y > 1e-6F && size.x + size.y < 1e9F) size_ = size;
}

DecodedImage SvgDocument::rendered(const SvgView& view) const {
  const auto& [prolog, root] = *static_cast<const Text*>(handle_.get());
  const Point page = size_.value_or(Point{});
  // A shadow or a blur is no part of a glyph.
  const std::string wrapped = std::format(
      R"({}<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{} {} {} {}">)"
      R"(<style>* {{ filter: none !important }}</style><svg width="{}" height="{}">{}</svg></svg>)",
      prolog, view.width, view.height, view.corner.x, view.corner.y, view.width / view.scale,
      view.height / view.scale, page.x, page.y, root);
  return std::move(decode_images(wrapped, std::max(view.width, view.height)).front());
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on the desktop it is not
std::vector<FilledPath> SvgDocument::filled_paths(const SvgView& /*view*/) const {
  return {};
}

}  // namespace fewfont
