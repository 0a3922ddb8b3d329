#pragma once

#include "core/font/samples.h"
#include "studio/project/project.h"

namespace fewfont {

/// The samples that a project's uploads give, under their corrected labels and in one em.
struct UploadedSamples {
  /// It names its file only while its own glyphs are unchanged.
  SampleFont font = {.units_per_em = kDrawingEm};
  std::vector<Glyph> of_font = {};
  /// From pictures; placed and spaced.
  std::map<char32_t, Glyph> loose = {};
  /// Of those, from the same uploads.
  std::vector<Glyph> repeats = {};
  /// That of the latest page of running text.
  std::optional<SampleWriting> writing = {};
  /// The number of the upload that gives each character.
  std::map<char32_t, int> sources = {};
  std::vector<std::string> notes = {};
};

/// `readings` has what was read from each upload.
UploadedSamples uploaded_samples(std::span<const Upload> uploads,
                                 std::span<const Samples* const> readings,
                                 std::span<const Face> library);

}  // namespace fewfont
