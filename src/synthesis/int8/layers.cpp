#include "synthesis/int8/layers.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/base/error.h"
#include "synthesis/int8/elementwise.h"

namespace fewfont {
namespace {

int rounded_up(int count, int step) {
  return (count + step - 1) / step * step;
}

Buffer<float> floats_of(const Int8Scope& scope, const std::vector<std::int64_t>& shape) {
  const StoredTensor& stored = tensor_of(*scope.file, scope.path, shape);
  if (stored.type == "I8")
    throw Error("its tensor " + scope.path + " is I8, which only a layer's weight may be");
  return values_of(stored);
}

Buffer<float> scales_of(const Int8Scope& scope, int outputs) {
  Buffer<float> scales = floats_of(scope, {outputs});
  if (!std::ranges::all_of(scales, [](float scale) { return std::isfinite(scale) && scale >= 0; }))
    throw Error("its tensor " + scope.path + " has values that are negative or not finite");
  return scales;
}

/// The file has a row of inputs for each output.
Matrix matrix_of(const Int8Scope& scope, const std::vector<std::int64_t>& shape) {
  const Int8Scope weight = scope / "weight";
  const StoredTensor& stored = tensor_of(*scope.file, weight.path, shape);
  const bool whole = stored.type == "I8";
  const Buffer<float> weights = values_of(stored);
  const int outputs = shape.front();
  const int inputs = weights.size() / outputs;
  const int padded = rounded_up(outputs, kOutputsAtOnce);
  Buffer<float> by_input(inputs * padded, 0);
  for (int first = 0; first < outputs; first += kOutputsAtOnce) {
    for (int input = 0; input < inputs; ++input) {
      for (int output = first; output < std::min(first + kOutputsAtOnce, outputs); ++output)
        by_input[input * padded + output] = weights[output * inputs + input];
    }
  }
  Matrix matrix = pack(by_input.data(), padded, inputs, padded, inputs / shape.back(), whole);
  if (whole) {
    const Buffer<float> scales = scales_of(scope / "scale", outputs);
    for (int output = 0; output < outputs; ++output) matrix.scales[output] *= scales[output];
  }
  std::ranges::copy(floats_of(scope / "bias", {outputs}), matrix.biases.begin());
  return matrix;
}

}  // namespace

Buffer<float> values_of(const StoredTensor& stored) {
  if (stored.type == "I8") {
    Buffer<float> values(stored.bytes.size());
    std::copy_n(reinterpret_cast<const std::int8_t*>(stored.bytes.data()), values.size(),
                values.data());
    return values;
  }
  if (stored.type == "F32") {
    Buffer<float> values(stored.bytes.size() / sizeof(float));
    std::memcpy(values.data(), stored.bytes.data(), values.size() * sizeof(float));
    return values;
  }
  Buffer<float> values(stored.bytes.size() / 2);
  widen_halves(stored.bytes.data(), values);
  return values;
}

Activations Int8Scope::embedding(const std::string& name, const std::vector<std::int64_t>& shape,
                                 float /*spread*/) const {
  const int side = shape.size() > 1 ? shape.front() : 1;
  Activations result(side, side, shape.back());
  result.values = floats_of(*this / name, shape);
  return result;
}

QuantisedPixels::QuantisedPixels(const Activations& x)
    : quantisations(rounded_up(x.pixels(), kRowsAtOnce)), bytes(quantisations.size() * x.channels) {
  for (int i = 0; i < x.pixels(); ++i) quantisations[i] = quantisation_for(x.at(i), x.channels);
  for (int i = 0; i < x.pixels(); ++i)
    quantise(x.at(i), x.channels, quantisations[i], &bytes[i * x.channels]);
  std::fill(bytes.begin() + x.size(), bytes.end(), 0);
}

Int8Linear::Int8Linear(const Int8Scope& scope, int inputs, int outputs, Start /*start*/)
    : outputs_(outputs), matrix_(matrix_of(scope, {outputs, inputs})) {}

Activations Int8Linear::operator()(const Activations& x) const {
  const QuantisedPixels input(x);
  const int rows = input.quantisations.size();
  Activations padded(1, rows, matrix_.outputs);
  multiply({input.bytes.data(), input.quantisations.data(), rows, x.channels}, matrix_,
           padded.at(0), padded.channels);
  if (padded.size() == x.pixels() * outputs_) {
    padded.height = x.height;
    padded.width = x.width;
    return padded;
  }
  Activations result(x.height, x.width, outputs_);
  for (int i = 0; i < x.pixels(); ++i) std::copy_n(padded.at(i), outputs_, result.at(i));
  return result;
}

Int8Convolution::Int8Convolution(const Int8Scope& scope, int inputs, int outputs, Start /*start*/)
    : outputs_(outputs), weights_(matrix_of(scope, {outputs, 3, 3, inputs})) {
  if (auto filter = winograd_filter(std::get<Matrix>(weights_))) weights_ = std::move(*filter);
}

Activations Int8Convolution::operator()(const Activations& x) const {
  const std::vector<Quantisation> quantisations(x.width, quantisation_for(x.at(0), x.size()));
  const int line = (x.width + 2) * x.channels;
  std::vector<std::uint8_t> bordered((x.height + 2) * line, std::lrint(quantisations[0].zero));
  for (int y = 0; y < x.height; ++y) {
    quantise(x.at(y * x.width), x.width * x.channels, quantisations[0],
             &bordered[(y + 1) * line + x.channels]);
  }
  Activations result(x.height, x.width, outputs_);
  if (const auto* filter = std::get_if<WinogradFilter>(&weights_)) {
    convolve(bordered.data(), x.channels, quantisations[0], *filter, result);
    return result;
  }
  for (int y = 0; y < x.height; ++y) {
    multiply({&bordered[y * line], quantisations.data(), x.width, x.channels, 3, line},
             std::get<Matrix>(weights_), result.at(y * x.width), result.channels);
  }
  return result;
}

}  // namespace fewfont
