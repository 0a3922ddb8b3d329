#include "input/images/svg_limits.h"

#include <format>
#include <pugixml.hpp>
#include <unordered_map>

#include "core/base/error.h"
#include "core/base/path.h"

namespace fewfont {
namespace {

constexpr std::size_t kLargestSvg = 16 * kMebibyte;
constexpr int kDeepest = 48;
constexpr int kMostElements = 20000;
constexpr int kMostMasked = 50;  // each takes as long as a whole picture
constexpr std::size_t kMostPathData = 256 << 10;

class ElementCounter {
 public:
  explicit ElementCounter(const pugi::xml_document& document) {
    count(document, 0);
    elements_ = 0;
    path_data_ = 0;
    masked_ = 0;
    follows_links_ = true;
    count(document, 0);
  }

 private:
  void count(pugi::xml_node parent, int depth) {
    for (const pugi::xml_node node : parent) {
      if (node.type() == pugi::node_element) visit(node, depth + 1);
    }
  }

  void visit(pugi::xml_node node, int depth) {
    if (depth > kDeepest)
      throw Error(std::format("the SVG nests deeper than the limit of {} levels", kDeepest));
    if (++elements_ > kMostElements) {
      throw Error(std::format("the SVG has more than the limit of {} elements, copies included",
                              kMostElements));
    }
    const auto names_mask = [](std::string_view style) { return style.contains("mask"); };
    // A style sheet may give a mask to any element.
    has_mask_rule_ = has_mask_rule_ ||
                     (node.name() == std::string_view("style") && names_mask(node.text().get()));
    if ((has_mask_rule_ || !node.attribute("mask").empty() ||
         names_mask(node.attribute("style").value())) &&
        ++masked_ > kMostMasked)
      throw Error(std::format(
          "the SVG has more than the limit of {} elements that may be masked; flatten it",
          kMostMasked));
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view key = attribute.name();
      const std::string_view value = attribute.value();
      if (key == "d" || key == "points") path_data_ += value.size();
      if (path_data_ > kMostPathData)
        throw Error("the SVG has more than the limit of 256 KiB of path data; simplify it");
      if (key == "id") by_id_.emplace(value, node);
      if (follows_links_ && key.ends_with("href") && value.starts_with('#')) {
        if (const auto found = by_id_.find(value.substr(1)); found != by_id_.end())
          visit(found->second, depth + 1);
      }
    }
    count(node, depth);
  }

  std::unordered_map<std::string_view, pugi::xml_node> by_id_;
  int elements_ = 0;
  int masked_ = 0;
  bool has_mask_rule_ = false;
  std::size_t path_data_ = 0;
  bool follows_links_ = false;  // once every id is known
};

}  // namespace

void check_svg_limits(std::string_view bytes) {
  if (bytes.size() > kLargestSvg) throw Error("larger than the limit of 16 MiB for an SVG");
  pugi::xml_document document;
  if (const auto result = document.load_buffer(bytes.data(), bytes.size()); !result)
    throw Error(std::string("the SVG is cut off or damaged: ") + result.description());
  const ElementCounter counter(document);
}

}  // namespace fewfont
