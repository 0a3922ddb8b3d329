#pragma once

#include <CLI/CLI.hpp>

#include "base/files.h"

namespace fewfont {

void add_generate_command(CLI::App& app);
void add_template_command(CLI::App& app);
void add_dataset_command(CLI::App& app);
void add_library_command(CLI::App& app);
void add_train_command(CLI::App& app);
void add_evaluate_command(CLI::App& app);

inline Path shipped_model() {
  return Path(FEWFONT_MODELS) / "model.safetensors";
}
inline Path shipped_library() {
  return Path(FEWFONT_MODELS) / "library.pack";
}

}  // namespace fewfont
