#pragma once

#include <variant>

#include "synthesis/int8/matmul.h"
#include "synthesis/int8/winograd.h"
#include "synthesis/network/blocks.h"
#include "synthesis/network/safetensors.h"

// The layers with weights, for one glyph at a time. Their constructors throw an Error if the file's
// weights do not fit.
namespace fewfont {

/// As floats. Those of an I8 tensor are not yet scaled.
Buffer<float> values_of(const StoredTensor& stored);

/// A place in a model file's tree of weight names.
struct Int8Scope {
  const TensorFile* file;
  std::string path;

  Int8Scope operator/(const std::string& name) const { return {file, path + '.' + name}; }
  Activations embedding(const std::string& name, const std::vector<std::int64_t>& shape,
                        float spread) const;
};

class Int8Linear {
 public:
  Int8Linear(const Int8Scope& scope, int inputs, int outputs, Start start = Start::kRandom);
  Activations operator()(const Activations& x) const;

 private:
  int outputs_;
  Matrix matrix_;
};

/// 3 by 3, keeping the size.
class Int8Convolution {
 public:
  Int8Convolution(const Int8Scope& scope, int inputs, int outputs, Start start = Start::kRandom);
  Activations operator()(const Activations& x) const;

 private:
  int outputs_;
  std::variant<Matrix, WinogradFilter> weights_;
};

/// Each pixel in bytes, with a step of its own. Blank pixels fill up the last rows of a product.
struct QuantisedPixels {
  explicit QuantisedPixels(const Activations& x);

  std::vector<Quantisation> quantisations;
  Buffer<std::uint8_t> bytes;
};

}  // namespace fewfont
