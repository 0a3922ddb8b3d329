#pragma once

#include <memory>
#include <optional>

#include "base/files.h"
#include "geometry/outline.h"

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace fewfont {

enum class NameId : std::uint8_t {
  kCopyright = 0,
  kFamily = 1,
  kFullName = 4,
  kPostScriptName = 6,
  kLicence = 13,
  kLicenceUrl = 14,
  kTypographicFamily = 16,
};

/// Whether the suffix is that of a font which FontFile reads.
bool is_font_name(const Path& file);

/// A TrueType, OpenType, WOFF or WOFF2 font, or the first font of a collection. A variable font is
/// read at its default instance. For one thread at a time.
class FontFile {
 public:
  explicit FontFile(Path file);

  float units_per_em() const;
  /// In English if the font has it; empty if the font has no such name.
  std::string name(NameId id) const;
  /// Every mapped character, inked or not, in rising order.
  std::u32string characters() const;
  /// In font units, with the ink to the right of its contours. Without ink the outline is empty.
  Glyph glyph(char32_t character) const;

 private:
  Path file_;
  std::shared_ptr<const std::string> bytes_;  // FreeType borrows them
  std::shared_ptr<FT_LibraryRec_> library_;
  std::shared_ptr<FT_FaceRec_> face_;
};

}  // namespace fewfont
