#include "platform/desktop/jpeg_reader.h"

#include <jpeglib.h>
// This numbers its messages by what that one defines.
#include <jerror.h>

#include <bit>
#include <vector>

#include "platform/desktop/orientation.h"

namespace fewfont {
namespace {

[[noreturn]] void refuse(j_common_ptr /*decoder*/) {
  throw Error(kDamagedPicture);
}

/// Cameras write odd headers and padding, which libjpeg warns of. Only these warnings cost pixels.
void refuse_if_pixels_are_lost(j_common_ptr decoder, int /*level*/) {
  const int code = decoder->err->msg_code;
  if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
    refuse(decoder);
}

}  // namespace

StoredImage decode_jpeg(std::string_view bytes, int longest_side) {
  jpeg_error_mgr errors{};
  jpeg_decompress_struct jpeg{};
  jpeg.err = jpeg_std_error(&errors);
  errors.error_exit = refuse;
  errors.emit_message = refuse_if_pixels_are_lost;
  jpeg_create_decompress(&jpeg);
  const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> open(
      &jpeg, jpeg_destroy_decompress);
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  jpeg_read_header(&jpeg, TRUE);
  check_picture_size(jpeg.image_width, jpeg.image_height);
  jpeg.scale_denom = std::bit_floor(
      std::clamp(std::max(jpeg.image_width, jpeg.image_height) / longest_side, 1U, 8U));
  const bool is_cmyk = jpeg.out_color_space == JCS_CMYK;
  if (!is_cmyk) jpeg.out_color_space = JCS_GRAYSCALE;
  jpeg_start_decompress(&jpeg);
  Pix pix = new_pix(jpeg.output_width, jpeg.output_height, 8);
  std::vector<JSAMPLE> row(std::size_t{4} * jpeg.output_width);
  for (l_uint32* words = pixGetData(pix.get()); jpeg.output_scanline < jpeg.output_height;
       words += pixGetWpl(pix.get())) {
    auto* grey = reinterpret_cast<JSAMPLE*>(words);
    JSAMPROW decoded = is_cmyk ? row.data() : grey;
    jpeg_read_scanlines(&jpeg, &decoded, 1);
    // The inks are stored inverted, so 255 is bare paper.
    for (std::size_t x = 0; is_cmyk && x < jpeg.output_width; ++x)
      grey[x] = (row[4 * x] + row[4 * x + 1] + row[4 * x + 2]) * row[4 * x + 3] / (3 * 255);
  }
  pixEndianByteSwap(pix.get());
  return {std::move(pix), exif_orientation(bytes), static_cast<int>(jpeg.scale_denom)};
}

}  // namespace fewfont
