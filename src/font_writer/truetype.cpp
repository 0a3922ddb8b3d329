#include "font_writer/truetype.h"

#include <hb-cplusplus.hh>

#include "font_writer/tables.h"

namespace fewfont {

std::string to_truetype(const DraftFont& font) {
  const GlyphTables glyphs = glyph_tables(font);
  const hb::unique_ptr<hb_face_t> builder(hb_face_builder_create());
  const auto add = [&](const char* tag, const Bytes& table) {
    const hb::unique_ptr<hb_blob_t> blob(hb_blob_create(
        table.data().data(), table.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
    if (hb_face_builder_add_table(builder.get(), hb_tag_from_string(tag, -1), blob.get()) == 0)
      throw std::bad_alloc();
  };
  add("head", head_table(font, glyphs));
  add("hhea", hhea_table(font, glyphs));
  add("maxp", maxp_table(glyphs));
  add("OS/2", os2_table(font, glyphs));
  add("hmtx", hmtx_table(glyphs));
  add("cmap", cmap_table(font));
  add("loca", glyphs.loca);
  add("glyf", glyphs.glyf);
  add("name", name_table(font));
  add("post", post_table(font, glyphs));
  add("gasp", gasp_table());
  const hb::unique_ptr<hb_blob_t> file(hb_face_reference_blob(builder.get()));
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(file.get(), &size);
  if (size == 0) throw std::bad_alloc();
  return {bytes, size};
}

}  // namespace fewfont
