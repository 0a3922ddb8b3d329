#include "output/ufo/ufo.h"

#include <array>
#include <format>
#include <pugixml.hpp>
#include <sstream>

#include "core/font/unencoded.h"
#include "core/text/unicode.h"
#include "output/tables/glyf.h"
#include "output/tables/names.h"
#include "output/tables/tables.h"
#include "output/tables/vertical_tables.h"
#include "output/ufo/features.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

using Xml = pugi::xml_node;

constexpr std::array<const char*, kSiteCount> kSiteNames = {"top", "bottom", "ogonek"};

std::string document(const auto& fill) {
  pugi::xml_document xml;
  Xml declaration = xml.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  fill(xml);
  std::ostringstream text;
  xml.save(text, " ");
  return std::move(text).str();
}

/// A property list whose root is of the given kind.
std::string plist(const char* kind, const auto& fill) {
  return document([&](Xml xml) {
    Xml root = xml.append_child("plist");
    root.append_attribute("version") = "1.0";
    fill(root.append_child(kind));
  });
}

void append(Xml parent, int value) {
  parent.append_child("integer").text() = value;
}

void append(Xml parent, std::string text) {
  // XML has no way to write these.
  std::erase_if(text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; });
  parent.append_child("string").text() = text.c_str();
}

template <class T>
void append(Xml parent, const std::vector<T>& values) {
  const Xml array = parent.append_child("array");
  for (const T& value : values) append(array, value);
}

Xml keyed(Xml dictionary, const std::string& key) {
  dictionary.append_child("key").text() = key.c_str();
  return dictionary;
}

void put(Xml dictionary, const std::string& key, const auto& value) {
  append(keyed(dictionary, key), value);
}

std::vector<std::string> names_of(const DraftFont& font, std::u32string_view keys) {
  std::vector<std::string> names;
  for (const char32_t key : keys) names.push_back(name_in(font, key));
  return names;
}

/// A capital is followed by an underscore, so that no two names differ only in case.
std::string file_name(const std::string& glyph) {
  std::string name;
  for (const char c : glyph) {
    name += c == '.' ? '_' : c;
    if (c >= 'A' && c <= 'Z') name += '_';
  }
  return name + ".glif";
}

Xml append_point(Xml parent, const char* element, Point at) {
  Xml point = parent.append_child(element);
  point.append_attribute("x") = std::lround(at.x);
  point.append_attribute("y") = std::lround(at.y);
  return point;
}

void append_contour(Xml contour, const std::vector<Segment>& segments) {
  constexpr float kSmooth = 0.995F;  // the cosine of what rounding may have bent
  Point from = segments.back().end;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const Segment& segment = segments[i];
    const Segment& next = segments[(i + 1) % segments.size()];
    if (!segment.is_line) {
      append_point(contour, "point", segment.first);
      append_point(contour, "point", segment.second);
    }
    Xml end = append_point(contour, "point", segment.end);
    end.append_attribute("type") = segment.is_line ? "line" : "curve";
    const Point in = segment.end - (segment.is_line ? from : segment.second);
    const Point out = (next.is_line ? next.end : next.first) - segment.end;
    if (!(segment.is_line && next.is_line) && dot(unit(in), unit(out)) > kSmooth)
      end.append_attribute("smooth") = "yes";
    from = segment.end;
  }
  contour.prepend_move(contour.last_child());  // the starting point comes first
}

void append_component(Xml outline, const std::string& base, Point offset) {
  Xml component = outline.append_child("component");
  component.append_attribute("base") = base.c_str();
  component.append_attribute("xOffset") = std::lround(offset.x);
  component.append_attribute("yOffset") = std::lround(offset.y);
}

std::string glif(const DraftFont& font, const Glyph& glyph, const std::string& name,
                 const SharedParts& parts, std::optional<int> vertical_origin) {
  return document([&](Xml xml) {
    const Glyph whole = in_whole_units(glyph);
    Xml root = xml.append_child("glyph");
    root.append_attribute("name") = name.c_str();
    root.append_attribute("format") = 2;
    Xml advance = root.append_child("advance");
    advance.append_attribute("width") = std::lround(whole.advance);
    if (vertical_origin) {
      if (whole.advance > 0) advance.append_attribute("height") = font.units_per_em;
      put(root.append_child("lib").append_child("dict"), "public.verticalOrigin", *vertical_origin);
    }
    if (glyph.character != 0 && !font.unencoded.contains(glyph.character)) {
      root.append_child("unicode").append_attribute("hex") =
          std::format("{:04X}", static_cast<std::uint32_t>(glyph.character)).c_str();
    }
    if (const auto found = font.anchors.find(glyph.character); found != font.anchors.end()) {
      for (const auto& [site, at, attaches] : found->second) {
        append_point(root, "anchor", at).append_attribute("name") =
            std::format("{}{}", attaches ? "_" : "", kSiteNames[static_cast<int>(site)]).c_str();
      }
    }
    Xml outline = root.append_child("outline");
    if (const auto found = font.composites.find(glyph.character); found != font.composites.end()) {
      for (const auto& [base, offset] : found->second)
        append_component(outline, name_in(font, base), offset);
      return;
    }
    if (const auto found = parts.uses.find(glyph.character); found != parts.uses.end()) {
      for (const auto& [shape, offset] : found->second)
        append_component(outline, parts.shapes[shape].name, offset);
      return;
    }
    for (const std::vector<Segment>& segments : postscript_contours(whole))
      append_contour(outline.append_child("contour"), segments);
  });
}

void describe(Xml info, const DraftFont& font, const EncodedGlyphs& glyphs) {
  const LineMetrics line = line_metrics(font, glyphs);
  put(info, "familyName", font.family);
  put(info, "styleName", "Regular");
  put(info, "postscriptFontName", postscript_name(font.family));
  put(info, "versionMajor", 1);
  put(info, "versionMinor", 0);
  put(info, "copyright", font.terms.copyright);
  if (!font.terms.designer.empty()) put(info, "openTypeNameDesigner", font.terms.designer);
  put(info, "openTypeNameLicense", font.terms.licence);
  put(info, "openTypeNameLicenseURL", font.terms.licence_url);
  put(info, "unitsPerEm", font.units_per_em);
  // Editors that derive the em from these two need them to add up to it.
  put(info, "ascender", font.units_per_em - font.units_per_em / 5);
  put(info, "descender", -font.units_per_em / 5);
  if (font.find('x') != nullptr) put(info, "xHeight", top_of('x', font, glyphs));
  if (font.find('H') != nullptr) put(info, "capHeight", top_of('H', font, glyphs));
  for (const std::string table : {"openTypeHhea", "openTypeOS2Typo"}) {
    put(info, table + "Ascender", line.ascender);
    put(info, table + "Descender", line.descender);
    put(info, table + "LineGap", 0);
  }
  put(info, "openTypeOS2WinAscent", line.ascender);
  put(info, "openTypeOS2WinDescent", -line.descender);
  put(info, "openTypeOS2Selection", std::vector{7});  // use the typographic metrics
  std::vector<int> embedding;
  for (int bit = 0; bit < 16; ++bit) {
    if ((font.terms.embedding >> bit & 1) != 0) embedding.push_back(bit);
  }
  put(info, "openTypeOS2Type", embedding);
  if (vertical_origin(font, glyphs)) {
    put(info, "openTypeVheaVertTypoAscender", font.units_per_em / 2);
    put(info, "openTypeVheaVertTypoDescender", -font.units_per_em / 2);
    put(info, "openTypeVheaVertTypoLineGap", 0);
  }
  put(info, "openTypeOS2UnicodeRanges", unicode_range_bits(font.encoded()));
  put(info, "openTypeOS2CodePageRanges", code_page_bits(font.encoded(), font.regions));
  keyed(info, "postscriptIsFixedPitch").append_child(cell_width(font, glyphs) ? "true" : "false");
  Xml records = keyed(info, "openTypeNameRecords").append_child("array");
  for (const auto& [language, id, text] : name_records(font)) {
    if (language == kEnglish) continue;
    Bytes units;
    for (const char16_t unit : text) units.u16(unit);
    const Xml record = records.append_child("dict");
    put(record, "nameID", id);
    put(record, "platformID", 3);
    put(record, "encodingID", 1);
    put(record, "languageID", language);
    put(record, "string", from_utf16_big_endian(units.data()));
  }
}

void add_kerning(Folder& files, const DraftFont& font) {
  const Kerning& kerning = font.kerning;
  const auto group = [&](int side, const std::u32string& members) {
    return std::format("public.kern{}.{}", side, name_in(font, members.front()));
  };
  files["groups.plist"] = plist("dict", [&](Xml groups) {
    for (const auto& members : kerning.firsts)
      put(groups, group(1, members), names_of(font, members));
    for (const auto& members : kerning.seconds)
      put(groups, group(2, members), names_of(font, members));
  });
  files["kerning.plist"] = plist("dict", [&](Xml rows) {
    for (std::size_t i = 0; i < kerning.firsts.size(); ++i) {
      const Xml row = keyed(rows, group(1, kerning.firsts[i])).append_child("dict");
      for (std::size_t j = 0; j < kerning.seconds.size(); ++j) {
        if (kerning.at(i, j) != 0) put(row, group(2, kerning.seconds[j]), kerning.at(i, j));
      }
    }
  });
}

}  // namespace

Folder ufo_files(const DraftFont& font) {
  std::vector<std::string> names = {".notdef"};
  const Glyph missing = notdef(font);
  std::vector<const Glyph*> glyphs = {&missing};
  for (const Glyph& glyph : font.glyphs) {
    names.push_back(name_in(font, glyph.character));
    glyphs.push_back(&glyph);
  }
  const SharedParts parts = shared_parts(font.glyphs, font.parts, 1);
  for (const auto& [glyph, name] : parts.shapes) {
    names.push_back(name);
    glyphs.push_back(&glyph);
  }
  const EncodedGlyphs encoded = glyf_entries(font, parts);
  const std::optional<int> origin = vertical_origin(font, encoded);
  std::vector<std::string> glifs(names.size());
  parallel_for(names.size(),
               [&](std::size_t i) { glifs[i] = glif(font, *glyphs[i], names[i], parts, origin); });
  Folder files;
  for (std::size_t i = 0; i < names.size(); ++i)
    files["glyphs/" + file_name(names[i])] = std::move(glifs[i]);
  files["glyphs/contents.plist"] = plist("dict", [&](Xml contents) {
    for (const std::string& name : names) put(contents, name, file_name(name));
  });
  files["layercontents.plist"] = plist("array", [](Xml layers) {
    append(layers, std::vector<std::string>{"public.default", "glyphs"});
  });
  files["metainfo.plist"] = plist("dict", [](Xml meta) {
    put(meta, "creator", "org.fewfont");
    put(meta, "formatVersion", 3);
  });
  files["fontinfo.plist"] = plist("dict", [&](Xml info) { describe(info, font, encoded); });
  files["features.fea"] = feature_file(font);
  add_kerning(files, font);
  return files;
}

}  // namespace fewfont
