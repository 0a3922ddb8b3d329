#pragma once

#include "output/extending/extension.h"
#include "pipeline/generate.h"

namespace fewfont {

/// Whether the samples' font is added to, rather than a new one built. Unless `options.extend`
/// says, it is if it has 100 inked characters or more. Throws an Error if that asks the impossible.
bool is_extended(const Samples& samples, const GenerateOptions& options, FontFormat format);

struct Extended : Extension {
  DraftFont draft;  // the new glyphs beside the samples, for a proof
};

/// The samples' font with those of the characters asked for that it has no ink for. It keeps its
/// name unless `options.family` gives another.
Extended extend(const Resources& resources, Samples samples, GenerateOptions options,
                FontFormat format, const Progress& progress = {});

}  // namespace fewfont
