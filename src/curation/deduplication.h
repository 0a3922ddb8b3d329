#pragma once

#include "core/font/face.h"

namespace fewfont {

/// Drops each face that looks the same as another, and keeps the one with the most characters.
/// Held-out faces are kept before training ones.
void drop_duplicates(std::vector<Face>& faces);

/// Keeps validation and test designs out of training: a training face loses a script if, among
/// `judged`, a held-out face of that script is of its family or looks nearly the same. A face that
/// loses its own script is dropped.
std::vector<Face> without_held_out(std::span<const Face> faces, std::span<const Face> judged);

}  // namespace fewfont
