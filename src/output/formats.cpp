#include "output/formats.h"

#include "core/base/error.h"
#include "output/tables/cff.h"
#include "output/tables/glyf.h"
#include "output/tables/names.h"
#include "output/tables/sfnt.h"
#include "output/tables/tables.h"
#include "output/tables/truetype.h"
#include "output/ufo/ufo.h"

namespace fewfont {
namespace {

FontTables shared_tables(const DraftFont& font, const EncodedGlyphs& glyphs) {
  return {
      {"GDEF", gdef_table(font).data()},         {"GPOS", gpos_table(font).data()},
      {"GSUB", gsub_table(font).data()},         {"OS/2", os2_table(font, glyphs).data()},
      {"cmap", cmap_table(font).data()},         {"head", head_table(font, glyphs).data()},
      {"hhea", hhea_table(font, glyphs).data()}, {"hmtx", hmtx_table(glyphs).data()},
      {"name", name_table(font).data()},         {"post", post_table(font, glyphs).data()},
  };
}

std::string to_opentype(const DraftFont& font) {
  const EncodedGlyphs glyphs = charstrings(font);
  FontTables tables = shared_tables(font, glyphs);
  tables["CFF "] = cff_table(font, glyphs).data();
  tables["maxp"] = cff_maxp_table(glyphs).data();
  return to_sfnt(tables);
}

}  // namespace

std::string to_truetype(const DraftFont& font) {
  const EncodedGlyphs glyphs = glyf_entries(font);
  FontTables tables = shared_tables(font, glyphs);
  std::string& glyf = tables["glyf"];
  Bytes loca;
  loca.u32(0);
  for (const std::string& entry : glyphs.bytes) loca.u32(std::ssize(glyf += entry));
  tables["loca"] = loca.data();
  tables["maxp"] = truetype_maxp_table(font, glyphs).data();
  tables["gasp"] = gasp_table().data();
  tables["prep"] = prep_table().data();
  return to_sfnt(tables);
}

FontFormat format_of(const Path& file) {
  const std::string suffix = suffix_of(file);
  if (suffix == ".ttf") return FontFormat::kTrueType;
  if (suffix == ".otf") return FontFormat::kOpenType;
  if (suffix == ".woff2") return FontFormat::kWoff2;
  if (suffix == ".ufoz") return FontFormat::kUfoz;
  if (suffix == ".ufo") return FontFormat::kUfoFolder;
  throw Error(file, "the output's name must end in .ttf, .otf, .woff2, .ufo or .ufoz");
}

std::string to_bytes(const DraftFont& font, FontFormat format) {
  if (format == FontFormat::kTrueType) return to_truetype(font);
  if (format == FontFormat::kOpenType) return to_opentype(font);
  if (format == FontFormat::kWoff2) return to_woff2(to_truetype(font));
  return zipped(postscript_name(font.family) + ".ufo", ufo_files(font));
}

void check_font_output(const Path& file, std::span<const Path> inputs) {
  if (format_of(file) == FontFormat::kUfoFolder) return check_ufo_output(file, inputs);
  check_output(file, inputs);
}

}  // namespace fewfont
