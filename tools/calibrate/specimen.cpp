#include "specimen.h"

#include <fstream>
#include <hb-cplusplus.hh>

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "finishing/spacing/spacing.h"
#include "input/fonts/font_file.h"
#include "training/data/alphabets.h"

namespace fewfont {
namespace {

std::map<Pair, float> kerning_in(const Path& file, std::span<const Glyph> glyphs) {
  const hb::unique_ptr<hb_face_t> face(hb_face_create_from_file_or_fail(file.c_str(), 0));
  const hb::unique_ptr<hb_font_t> font(hb_font_create(face.get()));
  const hb::unique_ptr<hb_buffer_t> buffer(hb_buffer_create());
  std::map<Pair, float> kerning;
  for (const Glyph& first : glyphs) {
    for (const Glyph& second : glyphs) {
      const std::array<hb_codepoint_t, 2> text = {first.character, second.character};
      hb_buffer_clear_contents(buffer.get());
      hb_buffer_add_codepoints(buffer.get(), text.data(), 2, 0, 2);
      hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
      hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
      hb_shape(font.get(), buffer.get(), nullptr, 0);
      unsigned count = 0;
      const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), &count);
      if (count != 2) continue;
      const float value = places[0].x_advance + places[1].x_offset - first.advance;
      if (value != 0) kerning[{first.character, second.character}] = value;
    }
  }
  return kerning;
}

}  // namespace

std::vector<Path> listed_fonts(const Path& list) {
  std::vector<Path> fonts;
  std::ifstream lines(list);
  for (std::string line; std::getline(lines, line);) fonts.emplace_back(line);
  if (fonts.empty()) throw Error(list, "lists no fonts");
  return fonts;
}

std::vector<Specimen> read_specimens(const Path& list, bool with_kerning) {
  const std::u32string wanted =
      distinct(std::u32string(kAlphanumerics) + U"!\"&'()*,-./:;?@[\\]_{}");
  std::vector<Specimen> specimens;
  for (const Path& file : listed_fonts(list)) {
    const FontFile font(file);
    Specimen specimen{font.units_per_em(), {}, {}};
    for (const char32_t c : font.characters()) {
      if (!std::ranges::binary_search(wanted, c)) continue;
      Glyph glyph = font.glyph(c);
      if (!glyph.outline.empty()) specimen.glyphs.push_back(std::move(glyph));
    }
    const auto typical = std::ranges::count_if(specimen.glyphs, is_typical, &Glyph::character);
    if (typical < std::ssize(kAlphanumerics) || common_advance(specimen.glyphs)) continue;
    if (with_kerning) specimen.kerning = kerning_in(file, specimen.glyphs);
    specimens.push_back(std::move(specimen));
  }
  return specimens;
}

std::map<Pair, float> kerning_shares(std::span<const Specimen> specimens) {
  const auto kerned =
      std::ranges::count_if(specimens, [](const Specimen& s) { return !s.kerning.empty(); });
  std::map<Pair, float> shares;
  for (const Specimen& specimen : specimens) {
    for (const auto& entry : specimen.kerning) shares[entry.first] += 1.0F / kerned;
  }
  return shares;
}

std::vector<Pair> commonest_pairs(const std::map<Pair, float>& shares) {
  constexpr std::size_t kCount = 200;
  std::vector<Pair> pairs;
  for (const auto& entry : shares) pairs.push_back(entry.first);
  std::ranges::stable_sort(pairs, std::greater(),
                           [&](const Pair& pair) { return shares.at(pair); });
  pairs.resize(std::min(pairs.size(), kCount));
  return pairs;
}

}  // namespace fewfont
