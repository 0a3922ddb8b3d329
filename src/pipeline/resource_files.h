#pragma once

#include "core/font/samples.h"
#include "core/writing/segmenter.h"
#include "pipeline/typeface/options.h"

namespace fewfont {

// The files in share/fewfont of the installation.
Path shipped(const char* name);
Path shipped_model();
Path shipped_library();
Path shipped_classifier();

const Segmenter& shipped_segmenter();

/// An image-to-image network is loaded through the trainer.
Model read_model(const Path& file);

/// One font to use in place of the library, read as far as these samples and options need it.
std::vector<Face> read_content(const Path& font, const Samples& samples,
                               const GenerateOptions& options);

}  // namespace fewfont
