#include "studio/uploads/upload_reader.h"

#include "input/file_names.h"
#include "input/images/filters.h"
#include "input/images/picture.h"
#include "input/images/svg.h"
#include "input/page_samples.h"
#include "output/extending/extension.h"
#include "pipeline/typeface/sample_metrics.h"
#include "platform/zip.h"
#include "studio/uploads/scratch.h"

namespace fewfont {
namespace {

/// The studio has no option to choose by, so it builds a new font from one that cannot be extended.
void check_extendable(SampleFont& font, std::vector<std::string>& notes) try {
  if (font.file) check_extension(FontFile(font.name, font.file), 0, FontFormat::kTrueType);
} catch (const Error& error) {
  font.file = nullptr;
  notes.push_back(std::string(error.what()) + "; a new font is built from its glyphs");
}

}  // namespace

Samples UploadReader::samples(const Upload& upload, const Folder& files, OnDoubt on_doubt) const {
  const Scratch folder(scratch, files);
  std::vector<Path> paths;
  for (const std::string& name : upload.files) paths.push_back(folder / name);
  try {
    Samples samples =
        read_samples(paths, library, upload.says, on_doubt, PixelArt::kKept, segmenter);
    require_known_sample(samples.glyphs, library, "the content library");
    if (samples.font) {
      samples.font->name = samples.font->name.filename();
      check_extendable(*samples.font, samples.notes);
    }
    for (std::string& note : samples.notes) note = folder.without_folder(note);
    return samples;
  } catch (const Misread& misread) {
    throw Misread(Error(folder.without_folder(misread.what())), misread.found());
  } catch (const UnlabelledPage& error) {
    throw UnlabelledPage(folder.without_folder(error.what()));
  } catch (const Unlabelled& error) {
    throw Unlabelled(folder.without_folder(error.what()));
  } catch (const Error& error) {
    throw Error(folder.without_folder(error.what()));
  }
}

Folder UploadReader::unzip(const std::string& name, std::string_view bytes) const {
  const Scratch folder(scratch, {{name, std::string(bytes)}});
  try {
    return unzipped(folder / name);
  } catch (const Error& error) {
    throw Error(folder.without_folder(error.what()));
  }
}

std::optional<AnnotatedPicture> thumbnail(std::string_view bytes, int longest_side) try {
  if (!is_svg(bytes)) {
    // A browser has already decoded it at that size.
    const Field page = std::move(decode_pictures("", bytes, kLongestPageSide).front().lightness);
    const auto [shorter, longer] = std::minmax(page.width, page.height);
    const int step = std::min(1 + (longer - 1) / longest_side, shorter);
    return {{averaged(page, step, step)}};
  }
  const Outline outline = svg_outline("", bytes);
  if (outline.empty()) return std::nullopt;
  const Box box = bounds(outline);
  const float side = longest_side;
  const Transform centring =
      Transform::shifting(box.centre() * -1)
          .then(Transform::scaling(0.8F * side / std::max(box.width(), box.height())))
          .then(Transform::shifting({side / 2, side / 2}));
  return {{Field(longest_side, longest_side, 1), {{transformed(outline, centring)}}}};
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace fewfont
