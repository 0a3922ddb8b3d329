#include "fewfont/fewfont.h"

#include "core/base/error.h"
#include "core/text/unicode.h"
#include "core/tracing/trace.h"
#include "input/read_samples.h"
#include "output/formats.h"
#include "pipeline/make_font.h"
#include "pipeline/pixel_files.h"
#include "pipeline/resource_files.h"
#include "platform/pack_file.h"

namespace fewfont {
namespace {

/// The limit of a sample's coordinates: far beyond any em, and small enough that areas stay exact.
constexpr float kFarthestPoint = 1e6F;

GenerateOptions generate_options(const Options& given) {
  GenerateOptions options;
  options.family = given.family;
  options.copyright = given.copyright;
  options.designer = given.designer;
  options.charsets = given.charsets;
  options.language = given.language;
  if (!given.text.empty()) options.text = from_utf8(given.text);
  options.extend = given.extend;
  options.strict = given.strict;
  options.fallback = given.fallback;
  options.variants = given.variants;
  options.join = given.join;
  options.styling = {given.weight, given.width, given.slant, given.spacing};
  return options;
}

FontFormat font_format(Format format) {
  if (format == Format::kTtf) return FontFormat::kTrueType;
  if (format == Format::kOtf) return FontFormat::kOpenType;
  if (format == Format::kBdf) return FontFormat::kBdf;
  if (format == Format::kBmFontZip) return FontFormat::kBmFont;
  return format == Format::kWoff2 ? FontFormat::kWoff2 : FontFormat::kUfoz;
}

Glyph glyph_of(const Sample& sample) {
  if (!is_scalar_value(sample.character)) throw Error("a sample's character is not in Unicode");
  Outline outline;
  for (const std::vector<OutlinePoint>& points : sample.contours) {
    Contour contour;
    for (const auto& [x, y, on_curve] : points) {
      if (!(length({x, y}) <= kFarthestPoint))
        throw Error("the sample for " + describe_character(sample.character) + " has a bad point");
      contour.push_back({{x, y}, on_curve});
    }
    if (contour.size() >= 3) outline.push_back(std::move(contour));
  }
  return {sample.character, without_overlaps(std::move(outline))};
}

}  // namespace

struct Generator::Loaded {
  Model model;
  std::vector<Face> library;

  Font make(Samples samples, const Options& options, const OnProgress& on_progress) const {
    const Progress progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
      if (on_progress && !on_progress(stage, done, total)) throw Cancelled();
    };
    std::vector<std::string> notes = samples.notes;
    Typeface typeface(
        {.model = model, .library = library, .pixel_library = &shipped_pixel_library()},
        std::move(samples));
    FinishedFont font =
        make_font(typeface, generate_options(options), font_format(options.format), progress);
    notes.insert(notes.end(), font.notes.begin(), font.notes.end());
    return {std::move(font.bytes), notes};
  }
};

Generator::Generator(const Path& model, const Path& library)
    : loaded_(std::make_shared<Loaded>(read_model(model.empty() ? shipped_model() : model),
                                       read_pack(library.empty() ? shipped_library() : library))) {}

Font Generator::from_files(const std::vector<Path>& samples, const Options& options,
                           const OnProgress& on_progress) const {
  std::vector<std::u32string> says;
  for (const std::string& text : options.says) says.push_back(from_utf8(text));
  return loaded_->make(read_samples(sample_files(samples), loaded_->library, says), options,
                       on_progress);
}

Font Generator::from_outlines(const std::vector<Sample>& samples, const Options& options,
                              const OnProgress& on_progress) const {
  Samples converted;
  for (const Sample& sample : samples) converted.glyphs.push_back(glyph_of(sample));
  return loaded_->make(std::move(converted), options, on_progress);
}

void Font::save(const Path& file) const {
  OutputCheck outputs;
  const FontFormat plain =
      bytes.starts_with("STARTFONT") ? FontFormat::kBdf : FontFormat::kTrueType;
  check_font_output(file, bytes.starts_with("PK") ? FontFormat::kUfoz : plain, outputs);
  write_file(file, bytes);
}

std::string_view v1::version() {
  return FEWFONT_VERSION;
}

}  // namespace fewfont
