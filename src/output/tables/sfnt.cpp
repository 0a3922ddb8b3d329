#include "output/tables/sfnt.h"

#include <woff2/encode.h>

#include <hb-cplusplus.hh>

#include "core/base/error.h"

namespace fewfont {

std::string to_sfnt(const FontTables& tables) {
  const hb::unique_ptr<hb_face_t> builder(hb_face_builder_create());
  for (const auto& [tag, bytes] : tables) {
    if (bytes.empty()) continue;
    const hb::unique_ptr<hb_blob_t> blob(
        hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
    if (hb_face_builder_add_table(builder.get(), hb_tag_from_string(tag.c_str(), -1), blob.get()) ==
        0)
      throw std::bad_alloc();
  }
  const hb::unique_ptr<hb_blob_t> file(hb_face_reference_blob(builder.get()));
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(file.get(), &size);
  if (size == 0) throw std::bad_alloc();
  return {bytes, size};
}

std::string to_woff2(std::string_view sfnt) {
  // Brotli's best quality would take longer than drawing the font.
  woff2::WOFF2Params settings;
  settings.brotli_quality = 6;
  const auto* data = reinterpret_cast<const std::uint8_t*>(sfnt.data());
  std::size_t size = woff2::MaxWOFF2CompressedSize(data, sfnt.size());
  std::string packed(size, '\0');
  if (!woff2::ConvertTTFToWOFF2(data, sfnt.size(), reinterpret_cast<std::uint8_t*>(packed.data()),
                                &size, settings)) {
    throw Error("the font cannot be compressed as WOFF2");
  }
  packed.resize(size);
  return packed;
}

}  // namespace fewfont
