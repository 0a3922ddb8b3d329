#pragma once

#include <CLI/CLI.hpp>

#include "core/font/draft_font.h"
#include "platform/files.h"

namespace fewfont {

/// The files that `generate` writes.
struct Outputs {
  Path font;
  Path proof;  // or empty
  std::string local_family;

  void add_options(CLI::App& command);
  /// Refuses, before any work is done, an output that cannot be written or is one of `inputs`.
  void check(std::span<const Path> inputs) const;
  void write(DraftFont draft) const;
  /// Writes `bytes`, a font in the output's format that was extended with glyphs of the draft.
  void write_extended(const DraftFont& draft, std::string_view bytes) const;
};

}  // namespace fewfont
