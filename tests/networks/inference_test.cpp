// The 8-bit runtime against LibTorch in float32, on the shipped model.
// clang-format off: the first says which targets the second has.
#include "synthesis/int8/targets.h"
#include <hwy/targets.h>
// clang-format on

#include "support/specimens.h"
#include "synthesis/model.h"
#include "synthesis/network/model_file.h"
#include "synthesis/network/network.h"
#include "training/image_to_image/networks.h"
#include "training/torch/runtime.h"
#include "training/torch/warp.h"

namespace fewfont {
namespace {

Tensor tensor_of(const Field& field) {
  Tensor tensor = at::empty({1, field.height, field.width});
  copy_field(field, tensor);
  return tensor;
}

/// In pixels, over the places where `reference` is within one of an edge.
float mean_gap_near_edges(const Tensor& fields, const Tensor& reference) {
  return (fields - reference).masked_select(reference.abs() < 1).abs().mean().item<float>();
}

struct Case {
  const char* style;
  const char* content;
  std::u32string_view samples;
  std::u32string_view characters;
};

class Inference : public testing::TestWithParam<Case> {
 protected:
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(Inference, AgreesWithTheReferenceOnEveryInstructionSet) {
  const OneThreadInference guard;
  const Path file = in_project("models/model.safetensors");
  const TensorFile contents = read_model_file(file);
  Settings recipe = recipe_of(contents, file);
  Weights weights;
  const Network<TorchRuntime> reference(weights, NetworkShape(recipe));
  for (const Weights::Entry& entry : weights.entries())
    load_into(entry.value, contents, entry.name);

  std::vector<Glyph> samples;
  for (const char32_t c : GetParam().samples)
    samples.push_back(library_face(GetParam().style).glyph(c));
  const FittedFace fitted(library_face(GetParam().content), samples, 0);
  std::vector<Tensor> tokens;
  for (const Glyph& sample : samples) {
    const FieldPair pair = fitted.paired(sample);
    tokens.push_back(
        reference.encoder.tokens(tensor_of(pair.style), tensor_of(pair.content)).flatten(1, 2));
  }
  const StyleCode<TorchRuntime> code = reference.encoder.code(at::cat(tokens, 1));
  std::vector<Field> fields;
  for (const char32_t c : GetParam().characters) fields.push_back(fitted.framed(c).field);
  const Tensor content = as_channels(fields);
  const Tensor moved = Warper(kFrameSize, at::kCPU)(content, reference.mover(content, code));
  const Tensor painted =
      reference.painter(moved, reference.painter.condition(code, 0.5F)) * kSquashScale;
  // Each network does far more than the bounds below let pass.
  ASSERT_GT(mean_gap_near_edges(content, moved), 0.8);
  ASSERT_GT(mean_gap_near_edges(moved, painted), 0.25);

  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    const Model model(file, read_file(file, kLargestTensorFile));
    std::vector<std::shared_ptr<const Model::StyleTokens>> encoded;
    for (const Glyph& sample : samples) encoded.push_back(model.encode(fitted.paired(sample)));
    const auto style = model.style(encoded);
    std::vector<Field> our_moved;
    std::vector<Field> our_painted;
    for (int i = 0; i < std::ssize(fields); ++i) {
      our_moved.push_back(warped(fields[i], model.move(*style, fields[i])));
      our_painted.push_back(model.paint(*style, to_field(moved[i]), 0.5F));
    }
    // These two have coarser weights, for speed (see matmul.cpp), and move Hangul 0.13 pixels off.
    const bool is_coarse = target == HWY_AVX2 || target == HWY_AVX3;
    EXPECT_LT(mean_gap_near_edges(as_channels(our_moved), moved), is_coarse ? 0.15 : 0.12);
    EXPECT_LT(mean_gap_near_edges(as_channels(our_painted), painted), 0.12);
  }
}

INSTANTIATE_TEST_SUITE_P(Scripts, Inference,
                         testing::Values(Case{"Abril Fatface", "Roboto", U"AHen", U"RBSgky25"},
                                         Case{"Gaegu Regular", "NanumMyeongjo", U"가노밥의",
                                              U"훤한글닭뷁요쏴름"}));

TEST(Warps, AreTheSameInTrainingAndInDrawing) {
  const Field field = distance_field({circle({60, 70}, 30)}, kFrameSize, kFrameSize, kFieldReach);
  Tensor ways = at::empty({1, kWarpSide, kWarpSide, 2});
  Warp warp;
  for (int i = 0; i < std::ssize(warp); ++i) {
    warp[i] = {5 * std::sin(i * 1.7F), 4 * std::cos(i * 0.9F)};
    ways.view({-1, 2})[i][0] = warp[i].x;
    ways.view({-1, 2})[i][1] = warp[i].y;
  }
  const Tensor expected = Warper(kFrameSize, at::kCPU)(tensor_of(field), ways);
  EXPECT_LT((tensor_of(warped(field, warp)) - expected).abs().max().item<float>(), 1e-3);
}

}  // namespace
}  // namespace fewfont
