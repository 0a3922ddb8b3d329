#include "input/fonts/ufo_source.h"

#include <charconv>
#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "platform/zip.h"

namespace fewfont {
namespace {

constexpr int kDeepestComponent = 16;
constexpr std::size_t kMostGlyphs = 65535;
constexpr std::size_t kMostNodes = 30000;
constexpr std::size_t kMostNodesInAll = 30'000'000;
constexpr float kCubicTolerance = 0.0006F;  // ems
constexpr float kLargestNumber = 1e6F;

using ReadFile = std::function<std::string(const Path&)>;

pugi::xml_document parse_xml(const Path& file, const std::string& bytes) {
  if (bytes.empty()) throw Error(file, "the UFO lacks this file");
  pugi::xml_document document;
  if (const auto result = document.load_buffer(bytes.data(), bytes.size()); !result)
    throw Error(file, std::string("the XML is cut off or damaged: ") + result.description());
  return document;
}

/// The text of each value of a property list, by its key.
/// An array of integers comes with spaces between them.
std::map<std::string, std::string> parse_plist(const Path& file, const std::string& bytes) {
  const pugi::xml_document document = parse_xml(file, bytes);
  std::map<std::string, std::string> entries;
  for (const pugi::xml_node key : document.child("plist").child("dict").children("key")) {
    std::string& value = entries[key.text().get()] = key.next_sibling().text().get();
    for (const pugi::xml_node item : key.next_sibling().children("integer"))
      value.append(item.text().get()).push_back(' ');
  }
  return entries;
}

/// From a list of the bits that are set.
std::uint64_t bits_in(const std::string& list) {
  std::uint64_t bits = 0;
  std::istringstream numbers(list);
  for (unsigned bit = 0; numbers >> bit && bit < 64;) bits |= std::uint64_t{1} << bit;
  return bits;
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

struct Component {
  std::string base;
  Point right, up, shift;
};

struct Glif {
  Path file;
  std::u32string characters;
  float advance = 0;
  Outline outline;
  std::vector<Component> components;  // those not yet drawn into the outline
};

Glif parse_glif(const Path& file, const std::string& bytes, float tolerance) {
  const pugi::xml_document document = parse_xml(file, bytes);
  const pugi::xml_node root = document.child("glyph");
  Glif glif;
  glif.file = file;
  for (const pugi::xml_node unicode : root.children("unicode")) {
    const std::string_view hex = unicode.attribute("hex").value();
    std::uint32_t c = 0;
    std::from_chars(hex.data(), hex.data() + hex.size(), c, 16);
    if (c != 0 && is_scalar_value(c)) glif.characters.push_back(c);
  }
  try {
    glif.advance = number(root.child("advance"), "width");
    for (const pugi::xml_node part : root.child("outline").children("contour")) {
      if (Contour contour = read_contour(part, tolerance); contour.size() >= 3)
        glif.outline.push_back(std::move(contour));
    }
    for (const pugi::xml_node part : root.child("outline").children("component")) {
      glif.components.push_back({part.attribute("base").value(),
                                 {number(part, "xScale", 1), number(part, "xyScale")},
                                 {number(part, "yxScale"), number(part, "yScale", 1)},
                                 {number(part, "xOffset"), number(part, "yOffset")}});
    }
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
  return glif;
}

class Layer {
 public:
  Layer(const Path& folder, const ReadFile& read, float tolerance) {
    const Path contents = folder / "contents.plist";
    const auto files = parse_plist(contents, read(contents));
    if (files.size() > kMostGlyphs) throw Error(contents, "more than the limit of 65,535 glyphs");
    for (const auto& [name, file] : files) {
      const Path path = folder / Path(file).filename();
      count(glifs_[name] = parse_glif(path, read(path), tolerance));
    }
  }

  std::vector<Glyph> glyphs() {
    std::map<char32_t, Glyph> by_character;
    for (auto& [name, glif] : glifs_) {
      for (const char32_t c : glif.characters) {
        draw_components(glif, 0);
        count(glif);
        Glyph glyph{c, glif.outline, glif.advance};
        orient(glyph.outline);
        if (area(glyph.outline) < 1) glyph.outline.clear();
        by_character.try_emplace(c, std::move(glyph));
      }
    }
    std::vector<Glyph> result;
    for (auto& [character, glyph] : by_character) result.push_back(std::move(glyph));
    return result;
  }

 private:
  /// Called for each copy of an outline, since a few components can stand for very many points.
  void count(const Glif& glif) {
    std::size_t nodes = 0;
    for (const Contour& contour : glif.outline) nodes += contour.size();
    nodes_ += nodes;
    if (nodes > kMostNodes || nodes_ > kMostNodesInAll)
      throw Error(glif.file, "more than the limit of 30,000 points a glyph, or 30 million in all");
  }

  void draw_components(Glif& glif, int depth) {
    for (const auto& [name, right, up, shift] : glif.components) {
      const auto base = glifs_.find(name);
      if (base == glifs_.end())
        throw Error(glif.file, "its component " + name + " is not in the font");
      if (depth == kDeepestComponent) throw Error(glif.file, "its components contain themselves");
      draw_components(base->second, depth + 1);
      for (Contour contour : base->second.outline) {
        for (Node& node : contour) {
          node.at = right * node.at.x + up * node.at.y + shift;
          if (!(length(node.at) < kLargestNumber))
            throw Error(glif.file, "a component is out of range");
        }
        if (cross(right, up) < 0) std::ranges::reverse(contour);
        glif.outline.push_back(std::move(contour));
      }
      count(glif);
    }
    glif.components.clear();
  }

  std::map<std::string, Glif> glifs_;
  std::size_t nodes_ = 0;
};

bool is_zipped(const Path& place) {
  return suffix_of(place) == ".ufoz";
}

UfoSource read_zipped(const Path& archive) {
  const Folder files = unzipped(archive);
  const auto mark = std::ranges::find_if(
      files, [](const auto& file) { return Path(file.first).filename() == kUfoMetainfo; });
  if (mark == files.end()) throw Error(archive, "the archive holds no UFO");
  const Path folder = Path(mark->first).parent_path();
  return read_ufo(archive, [&](const Path& file) {
    const auto found = files.find(folder / file.lexically_relative(archive));
    return found == files.end() ? "" : found->second;
  });
}

}  // namespace

bool is_ufo(const Path& place) {
  std::error_code unreadable;
  return is_zipped(place) || std::filesystem::exists(place / kUfoMetainfo, unreadable);
}

UfoSource read_ufo(const Path& place) {
  if (is_zipped(place)) return read_zipped(place);
  return read_ufo(place, [](const Path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable) ? read_file(file, 64 * kMebibyte) : "";
  });
}

UfoSource read_ufo(const Path& folder, const ReadFile& read) {
  UfoSource source;
  SampleFont& facts = source.facts;
  facts.name = folder;
  const Path file = folder / "fontinfo.plist";
  if (const std::string bytes = read(file); !bytes.empty()) {
    auto info = parse_plist(file, bytes);
    if (info.contains("unitsPerEm"))
      facts.units_per_em = std::strtof(info["unitsPerEm"].c_str(), nullptr);
    if (!(facts.units_per_em >= 16 && facts.units_per_em <= 16384))
      throw Error(file, "unitsPerEm must be from 16 to 16384");
    facts.family = info["familyName"];
    facts.terms = {info["copyright"], info["openTypeNameDesigner"], info["openTypeNameLicense"],
                   info["openTypeNameLicenseURL"],
                   static_cast<std::uint16_t>(bits_in(info["openTypeOS2Type"]))};
    facts.regions = regions_of_code_pages(bits_in(info["openTypeOS2CodePageRanges"]));
  }
  source.glyphs = Layer(folder / "glyphs", read, kCubicTolerance * facts.units_per_em).glyphs();
  return source;
}

}  // namespace fewfont
