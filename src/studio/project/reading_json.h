#pragma once

#include "core/font/samples.h"
#include "studio/json.h"

// What was read from an upload's pictures, as it is stored.
namespace fewfont {

Json reading_json(const Samples& samples);
/// Throws an Error or a Json::exception if it is not sound.
Samples reading_from(const Json& stored);

}  // namespace fewfont
