#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/bits.h"
#include "core/font/frame.h"

namespace fewfont {

enum class Split : std::uint8_t { kTrain, kValidation, kTest };

struct FaceInfo {
  std::string name;
  std::string family;  // lower-case letters and digits
  std::string copyright;
  std::string licence;
  Split split = Split::kTrain;
  Script script = kLatin;
  float units_per_em = 1000;
  PerScript<Frame> frames;
};

/// Whether one name begins with the other, as those of a condensed or a display cut do.
bool same_family(std::string_view a, std::string_view b);

/// One font's inked glyphs, packed small and unpacked one at a time. Safe to share among threads.
class Face {
 public:
  /// Rounds the glyphs to whole units. A contour that occurs more than once is stored once.
  Face(FaceInfo info, std::vector<Glyph> glyphs);
  explicit Face(BitReader& in);
  void write(BitWriter& out) const;

  const FaceInfo& info() const { return info_; }
  FaceInfo& info() { return info_; }
  /// In rising order.
  const std::u32string& characters() const { return characters_; }
  bool has(char32_t character) const;
  /// The character must be in the face.
  Glyph glyph(char32_t character) const;

  Face subset(const std::function<bool(char32_t)>& keep) const;

 private:
  FaceInfo info_;
  std::u32string characters_;
  std::vector<std::uint32_t> shape_starts_;  // in bits, as are the glyphs'
  std::vector<std::uint32_t> glyph_starts_;
  std::string packed_;
};

}  // namespace fewfont
