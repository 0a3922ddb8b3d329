#pragma once

#include <CLI/CLI.hpp>

#include "pipeline/resource_files.h"

namespace fewfont {

void add_generate_command(CLI::App& app);
void add_studio_command(CLI::App& app);
void add_template_command(CLI::App& app);
void add_dataset_command(CLI::App& app);
void add_library_command(CLI::App& app);
void add_train_command(CLI::App& app);
void add_evaluate_command(CLI::App& app);

}  // namespace fewfont
