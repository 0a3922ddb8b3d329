#pragma once

#include "platform/files.h"

// The files in share/fewfont, beside the folder of the program or of the shared library.
namespace fewfont {

Path shipped_model();
Path shipped_library();

}  // namespace fewfont
