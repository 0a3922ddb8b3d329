#include "font_reader/font_file.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_IDS_H
#include <woff2/decode.h>

#include <array>

#include "base/error.h"
#include "text/unicode.h"

namespace fewfont {
namespace {

constexpr std::uintmax_t kLargestFont = 256 * kMebibyte;
constexpr float kCubicTolerance = 0.0006F;  // ems
constexpr std::string_view kCutOff = "the font is cut off or damaged";

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint32_t value = 0;
  for (const unsigned char byte : bytes.substr(std::min(at, bytes.size()), size))
    value = value << 8U | byte;
  return value;
}

/// FreeType passes over tables that end beyond the file, and would read a part as the whole.
bool has_all_its_tables(std::string_view bytes) {
  if (bytes.starts_with("wOFF")) return big_endian(bytes, 8, 4) <= bytes.size();
  const std::size_t header = bytes.starts_with("ttcf") ? big_endian(bytes, 12, 4) : 0;
  const std::size_t end = header + 12 + std::size_t{16} * big_endian(bytes, header + 4, 2);
  if (end > bytes.size()) return false;
  for (std::size_t record = header + 12; record < end; record += 16) {
    const std::size_t offset = big_endian(bytes, record + 8, 4);
    if (offset + big_endian(bytes, record + 12, 4) > bytes.size()) return false;
  }
  return true;
}

std::string font_bytes(const Path& file) {
  using namespace std::string_view_literals;
  constexpr std::array kSignatures = {"\0\1\0\0"sv, "OTTO"sv, "true"sv,
                                      "ttcf"sv,     "wOFF"sv, "wOF2"sv};
  std::string bytes = read_file(file, kLargestFont);
  if (std::ranges::count(kSignatures, std::string_view(bytes).substr(0, 4)) == 0) {
    throw Error(file, "not a TrueType, OpenType, WOFF or WOFF2 font");
  }
  if (bytes.starts_with("wOF2")) {
    std::string plain;
    woff2::WOFF2StringOut out(&plain);
    out.SetMaxSize(kLargestFont);
    if (!woff2::ConvertWOFF2ToTTF(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                                  &out)) {
      throw Error(file, std::string(kCutOff));
    }
    bytes = std::move(plain);
  }
  if (!has_all_its_tables(bytes)) throw Error(file, std::string(kCutOff));
  return bytes;
}

Contour read_contour(const FT_Outline& source, int first, int count, float tolerance) {
  const auto point = [&](int i) {
    const FT_Vector& vector = source.points[first + i % count];
    return Point{static_cast<float>(vector.x), static_cast<float>(vector.y)};
  };
  Contour contour;
  for (int i = 0; i < count; ++i) {
    const int tag = FT_CURVE_TAG(source.tags[first + i]);
    if (tag == FT_CURVE_TAG_CUBIC && !contour.empty()) {
      append_cubic(contour, point(i), point(i + 1), point(i + 2), tolerance);
      i += 2;
    } else {
      contour.push_back({point(i), tag == FT_CURVE_TAG_ON});
    }
  }
  if (contour.size() > 1 && contour.back().on_curve && contour.back() == contour.front())
    contour.pop_back();
  return contour;
}

}  // namespace

bool is_font_name(const Path& file) {
  constexpr std::array kSuffixes = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"};
  return std::ranges::count(kSuffixes, suffix_of(file)) > 0;
}

FontFile::FontFile(Path file)
    : file_(std::move(file)), bytes_(std::make_shared<std::string>(font_bytes(file_))) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library, FT_Done_FreeType);
  FT_Face face = nullptr;
  const auto* data = reinterpret_cast<const FT_Byte*>(bytes_->data());
  if (FT_New_Memory_Face(library, data, std::ssize(*bytes_), 0, &face) != 0) {
    throw Error(file_, std::string(kCutOff));
  }
  face_.reset(face, FT_Done_Face);
  if (!FT_IS_SCALABLE(face)) throw Error(file_, "the font has no outlines");
  if (face->charmap == nullptr) throw Error(file_, "the font maps no Unicode characters");
}

float FontFile::units_per_em() const {
  return face_->units_per_EM;
}

std::string FontFile::name(NameId id) const {
  std::string found;
  for (FT_UInt i = 0; i < FT_Get_Sfnt_Name_Count(face_.get()); ++i) {
    FT_SfntName record;
    if (FT_Get_Sfnt_Name(face_.get(), i, &record) != 0) continue;
    if (record.name_id != static_cast<int>(id) || record.platform_id != TT_PLATFORM_MICROSOFT)
      continue;
    if (!found.empty() && record.language_id != TT_MS_LANGID_ENGLISH_UNITED_STATES) continue;
    found =
        from_utf16_big_endian({reinterpret_cast<const char*>(record.string), record.string_len});
  }
  return found;
}

std::u32string FontFile::characters() const {
  std::u32string characters;
  FT_UInt glyph = 0;
  for (FT_ULong c = FT_Get_First_Char(face_.get(), &glyph); glyph != 0;
       c = FT_Get_Next_Char(face_.get(), c, &glyph)) {
    if (is_scalar_value(c)) characters.push_back(c);
  }
  return characters;
}

Glyph FontFile::glyph(char32_t character) const {
  if (FT_Load_Char(face_.get(), character, FT_LOAD_NO_SCALE) != 0) {
    throw Error(file_, "the glyph for " + describe_character(character) + " is damaged");
  }
  const FT_Outline& source = face_->glyph->outline;
  Glyph glyph{character, {}, static_cast<float>(face_->glyph->advance.x)};
  for (int c = 0, first = 0; c < source.n_contours; first = source.contours[c++] + 1) {
    Contour contour = read_contour(source, first, source.contours[c] - first + 1,
                                   kCubicTolerance * units_per_em());
    if (contour.size() >= 3) glyph.outline.push_back(std::move(contour));
  }
  orient(glyph.outline);
  if (area(glyph.outline) < 1) glyph.outline.clear();
  return glyph;
}

}  // namespace fewfont
