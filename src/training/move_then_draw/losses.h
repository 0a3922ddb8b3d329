#pragma once

#include "training/torch/tensors.h"

// Each gives one value per glyph. Fields are squashed.
namespace fewfont {

/// The mean absolute difference.
Tensor field_error(const Tensor& made, const Tensor& truth);

/// The mean absolute difference of the gradients, which shows up wobbles and rounded corners.
Tensor gradient_error(const Tensor& made, const Tensor& truth);

/// How much of each pixel is ink.
Tensor coverage(const Tensor& field);

/// Shared ink over all ink, from coverages.
Tensor overlap(const Tensor& made, const Tensor& truth);

/// The logarithm of twice the area over the perimeter, from a coverage.
Tensor log_stroke_width(const Tensor& coverage);

/// The cost of a warp's stretching and bending, and steeply of its folding over.
Tensor strain(const Tensor& warp);

/// How far a squashed field falls short of the truth along the middles of its thin strokes, narrow
/// gaps and corners. Those few pixels decide what is joined and what is apart.
Tensor skeleton_error(const Tensor& made, const Tensor& true_distances);

}  // namespace fewfont
