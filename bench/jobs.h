#pragma once

#include <fewfont/fewfont.h>

#include "support/workspace.h"

namespace fewfont {

/// A font to make, through the command line and through the library.
struct Job {
  std::string name;
  Path samples;
  std::string charset;
  Format format = Format::kTtf;
  std::string says = {};
  int weight = 100;
};

/// Small and large jobs for each kind of sample, set and format. Writes their samples.
std::vector<Job> make_jobs(const Workspace& workspace);

}  // namespace fewfont
