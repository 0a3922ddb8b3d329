#include "font_reader/ufo_source.h"

#include <charconv>
#include <map>
#include <optional>
#include <pugixml.hpp>

#include "base/error.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr int kDeepestComponent = 16;
constexpr std::size_t kMostNodes = 30000;
constexpr float kCubicTolerance = 0.0006F;  // ems
constexpr float kLargestNumber = 1e6F;

pugi::xml_document read_xml(const Path& file) {
  const std::string bytes = read_file(file, 64 * kMebibyte);
  pugi::xml_document document;
  if (const auto result = document.load_buffer(bytes.data(), bytes.size()); !result)
    throw Error(file, std::string("the XML is cut off or damaged: ") + result.description());
  return document;
}

/// The text of each value of a property list, by its key.
std::map<std::string, std::string> read_plist(const Path& file) {
  const pugi::xml_document document = read_xml(file);
  std::map<std::string, std::string> entries;
  for (const pugi::xml_node key : document.child("plist").child("dict").children("key"))
    entries[key.text().get()] = key.next_sibling().text().get();
  return entries;
}

float number(pugi::xml_node node, const char* name, float otherwise = 0) {
  const float value = node.attribute(name).as_float(otherwise);
  if (!(std::abs(value) < kLargestNumber)) throw Error(std::string(name) + " is out of range");
  return value;
}

/// Empty for an open path, which has no ink.
Contour read_contour(pugi::xml_node source, float tolerance) {
  std::vector<std::pair<Point, std::string_view>> points;
  for (const pugi::xml_node point : source.children("point")) {
    points.emplace_back(Point{number(point, "x"), number(point, "y")},
                        point.attribute("type").as_string("offcurve"));
  }
  if (points.size() < 3 || points.front().second == "move") return {};
  const auto is_control = [](const auto& point) { return point.second == "offcurve"; };
  std::ranges::rotate(points, std::ranges::find_if_not(points, is_control));
  if (!is_control(points.front())) points.push_back(points.front());
  Contour contour;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i >= 3 && points[i].second == "curve" && is_control(points[i - 1]) &&
        is_control(points[i - 2])) {
      contour.resize(contour.size() - 2);
      append_cubic(contour, points[i - 2].first, points[i - 1].first, points[i].first, tolerance);
    } else {
      contour.push_back({points[i].first, !is_control(points[i])});
    }
  }
  if (contour.front().on_curve) contour.pop_back();
  return contour;
}

class Layer {
 public:
  Layer(const Path& folder, float tolerance) : tolerance_(tolerance) {
    for (const auto& [name, file] : read_plist(folder / "contents.plist")) {
      const Path path = folder / Path(file).filename();
      glifs_.emplace(name, Glif{path, read_xml(path), {}});
    }
  }

  std::vector<Glyph> glyphs() {
    std::map<char32_t, Glyph> by_character;
    for (auto& [name, glif] : glifs_) {
      const pugi::xml_node root = glif.document.child("glyph");
      for (const pugi::xml_node unicode : root.children("unicode")) try {
          const std::string_view hex = unicode.attribute("hex").value();
          std::uint32_t c = 0;
          std::from_chars(hex.data(), hex.data() + hex.size(), c, 16);
          if (c == 0 || !is_scalar_value(c)) continue;
          Glyph glyph{c, outline_of(glif, 0), number(root.child("advance"), "width")};
          orient(glyph.outline);
          if (area(glyph.outline) < 1) glyph.outline.clear();
          by_character.try_emplace(c, std::move(glyph));
        } catch (const Error& error) {
          throw Error(glif.file, error.what());
        }
    }
    std::vector<Glyph> result;
    for (auto& [character, glyph] : by_character) result.push_back(std::move(glyph));
    return result;
  }

 private:
  struct Glif {
    Path file;
    pugi::xml_document document;
    std::optional<Outline> outline;
  };

  Outline component(pugi::xml_node source, int depth) {
    const std::string base = source.attribute("base").value();
    const auto found = glifs_.find(base);
    if (found == glifs_.end()) throw Error("its component " + base + " is not in the font");
    if (depth == kDeepestComponent) throw Error("its components contain themselves");
    const Point right = {number(source, "xScale", 1), number(source, "xyScale")};
    const Point up = {number(source, "yxScale"), number(source, "yScale", 1)};
    const Point shift = {number(source, "xOffset"), number(source, "yOffset")};
    Outline outline = outline_of(found->second, depth + 1);
    for (Contour& contour : outline) {
      for (Node& node : contour) node.at = right * node.at.x + up * node.at.y + shift;
      if (cross(right, up) < 0) std::ranges::reverse(contour);
    }
    return outline;
  }

  const Outline& outline_of(Glif& glif, int depth) {
    if (glif.outline) return *glif.outline;
    Outline outline;
    std::size_t nodes = 0;
    for (const pugi::xml_node part : glif.document.child("glyph").child("outline")) {
      const bool is_component = part.name() == std::string_view("component");
      for (Contour& contour :
           is_component ? component(part, depth) : Outline{read_contour(part, tolerance_)}) {
        if ((nodes += contour.size()) > kMostNodes) throw Error("the glyph has too many points");
        if (contour.size() >= 3) outline.push_back(std::move(contour));
      }
    }
    return glif.outline.emplace(std::move(outline));
  }

  std::map<std::string, Glif> glifs_;
  float tolerance_;
};

}  // namespace

bool is_ufo(const Path& folder) {
  std::error_code unreadable;
  return std::filesystem::exists(folder / "metainfo.plist", unreadable);
}

UfoSource read_ufo(const Path& folder) {
  UfoSource source;
  if (const Path file = folder / "fontinfo.plist"; std::filesystem::exists(file)) {
    auto info = read_plist(file);
    if (info.contains("unitsPerEm"))
      source.units_per_em = std::strtof(info["unitsPerEm"].c_str(), nullptr);
    if (!(source.units_per_em >= 16 && source.units_per_em <= 16384))
      throw Error(file, "unitsPerEm must be from 16 to 16384");
    source.copyright = info["copyright"];
    source.licence = info["openTypeNameLicense"];
  }
  source.glyphs = Layer(folder / "glyphs", kCubicTolerance * source.units_per_em).glyphs();
  return source;
}

}  // namespace fewfont
