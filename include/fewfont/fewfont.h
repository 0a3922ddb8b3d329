#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#define FEWFONT_EXPORT __attribute__((visibility("default")))

// Makes a complete font from a few glyphs. Text is UTF-8. Bad input throws a std::runtime_error
// whose message names the file and the cause.
namespace fewfont {
inline namespace v1 {

/// The last two hold only pixel fonts. A BMFont comes as a ZIP archive of its .fnt and its PNG.
enum class Format : std::uint8_t { kTtf, kOtf, kWoff2, kUfoz, kBdf, kBmFontZip };

/// As the options of `fewfont generate` with these names.
struct Options {
  /// If empty, a new font is "My Font" and an extended one keeps its name.
  std::string family;
  Format format = Format::kTtf;
  /// What to make. With neither, the samples' script decides.
  std::vector<std::string> charsets;
  std::string text;
  /// What each page of writing among the samples says.
  std::vector<std::string> says;
  /// Whether to add to a sample font. Unset, one with 26 or more inked characters is extended.
  std::optional<bool> extend;

  float weight = 100;  // percent
  float width = 100;   // percent
  float slant = 0;     // degrees
  float spacing = 0;   // percent of the em

  std::string copyright = {};
  std::string designer = {};
  /// Whether a character that cannot be made is an error. Else it is left out, with a note.
  bool strict = false;
  /// A tag such as "ja" or "zh-TW", for the forms of Han.
  std::string language = {};
  /// Whether to make only what the sample font lacks, as a font of its own. Leave `extend` unset.
  bool fallback = false;
  /// How many forms of each character take turns, from 1 to 6. Unset, handwriting has 3 and
  /// print 1.
  std::optional<int> variants = {};
  /// Whether letters connect. Unset, they do as the samples do.
  std::optional<bool> join = {};
};

/// A point of a closed quadratic spline, as in TrueType. Y points up.
struct OutlinePoint {
  float x = 0;
  float y = 0;
  bool on_curve = true;
};

/// Samples need only share a scale: each is given a baseline and side bearings.
struct Sample {
  char32_t character = 0;
  std::vector<std::vector<OutlinePoint>> contours;  // holes run the other way round
};

struct FEWFONT_EXPORT Font {
  std::string bytes;
  std::vector<std::string> notes;  // what the person should know, such as a box left unread

  /// Replaces `file` in one step, so that a failure leaves what was there.
  void save(const std::filesystem::path& file) const;
};

/// Called from any thread, but from one at a time. Returning false cancels.
using OnProgress = std::function<bool(std::string_view stage, std::size_t done, std::size_t total)>;

class FEWFONT_EXPORT Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

/// A loaded model and content library. Copies share them, and any number of threads may call at
/// once. Each call uses all cores.
class FEWFONT_EXPORT Generator {
 public:
  /// An empty path stands for the file that was installed with the library.
  explicit Generator(const std::filesystem::path& model = {},
                     const std::filesystem::path& library = {});

  /// From a font, pictures, SVGs, pages of writing, or folders of them.
  Font from_files(const std::vector<std::filesystem::path>& samples, const Options& options = {},
                  const OnProgress& on_progress = {}) const;
  Font from_outlines(const std::vector<Sample>& samples, const Options& options = {},
                     const OnProgress& on_progress = {}) const;

 private:
  struct Loaded;
  std::shared_ptr<const Loaded> loaded_;
};

FEWFONT_EXPORT std::string_view version();

}  // namespace v1
}  // namespace fewfont
