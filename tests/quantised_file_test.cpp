// Model files with I8 weights.
// clang-format off: the first says which targets the second has.
#include "synthesis/int8/targets.h"
#include <hwy/targets.h>
// clang-format on

#include "synthesis/int8/quantised_file.h"

#include <cstring>

#include "core/base/error.h"
#include "support/specimens.h"
#include "synthesis/model.h"
#include "synthesis/network/safetensors.h"

namespace fewfont {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string bytes_of(const char* file) {
  return read_file(in_project(file), kLargestTensorFile);
}

std::string small_model() {
  return bytes_of("tests/fixtures/version-1/move-then-draw.safetensors");
}

auto is_refused(const std::string& words) {
  return ThrowsMessage<Error>(HasSubstr(words));
}

/// A glyph that has been through all three networks.
Field drawn_by(std::string_view model_file) {
  const Model model("model", model_file);
  const std::vector samples = {library_face("Abril Fatface").glyph('H')};
  const FittedFace fitted(library_face("Roboto"), samples, 0);
  const auto style = model.style({{model.encode(fitted.paired(samples[0]))}});
  const Field content = fitted.framed('R').field;
  return model.paint(*style, warped(content, model.move(*style, content)), 0.5F);
}

/// In pixels, over the places where `reference` is within one of an edge.
float mean_gap_near_edges(const Field& field, const Field& reference) {
  float sum = 0;
  int count = 0;
  for (std::size_t i = 0; i < field.values.size(); ++i) {
    if (std::abs(reference.values[i]) >= 1) continue;
    sum += std::abs(field.values[i] - reference.values[i]);
    ++count;
  }
  return sum / count;
}

TEST(QuantisedFile, IsHalfTheSizeAndDrawsTheSame) {
  const std::string original = bytes_of("models/model.safetensors");
  const std::string quantised = with_int8_weights("model", original);
  EXPECT_LT(quantised.size(), 0.52 * original.size());
  EXPECT_TRUE(with_int8_weights("model", quantised) == quantised);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    const Field expected = drawn_by(original);
    const Field drawn = drawn_by(quantised);
    // The others round with fused multiplications, or once more to coarser weights, which puts
    // edges 0.16 pixel from where the same set has them with F16.
    if (target == HWY_SSE2) {
      EXPECT_TRUE(drawn.values == expected.values);
    }
    EXPECT_LT(mean_gap_near_edges(drawn, expected), 0.2);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(QuantisedFile, IsRefusedIfItsTensorsDoNotFit) {
  const TensorFile sound = from_safetensors("in", with_int8_weights("in", small_model()));
  const auto loading = [&](const auto& damage) {
    TensorFile contents = sound;
    damage(contents.tensors);
    return [bytes = to_safetensors(contents)] { const Model model("in", bytes); };
  };
  const std::string scale = "mover.stem.scale";
  EXPECT_NO_THROW(loading([](auto&) {})());
  EXPECT_THAT(loading([&](auto& tensors) { tensors.erase(scale); }),
              is_refused("in: its tensor mover.stem.scale is missing"));
  EXPECT_THAT(loading([&](auto& tensors) { tensors[scale] = {"F32", {1}, "four"}; }),
              is_refused("mover.stem.scale is missing or does not fit"));
  for (const float bad : {-1.0F, NAN, INFINITY}) {
    EXPECT_THAT(loading([&](auto& tensors) { std::memcpy(tensors[scale].bytes.data(), &bad, 4); }),
                is_refused("mover.stem.scale has values that are negative or not finite"));
  }
  for (const std::string name : {"mover.stem.scale", "mover.stem.bias"}) {
    EXPECT_THAT(loading([&](auto& tensors) { tensors[name] = {"I8", {16}, std::string(16, 1)}; }),
                is_refused(name + " is I8"));
  }
  EXPECT_THAT(loading([](auto& tensors) { tensors["mover.stem.weight"].bytes.pop_back(); }),
              is_refused("cut off or damaged"));
  EXPECT_THAT(loading([](auto& tensors) { tensors["mover.stem.weight"].type = "U8"; }),
              is_refused("other than F16, F32 and I8"));
}

TEST(QuantisedFile, IsNotMadeOfWhatCouldNotRun) {
  EXPECT_THAT(
      [] { with_int8_weights("in", bytes_of("tests/fixtures/version-1/paper.safetensors")); },
      is_refused("in: holds an image-to-image network"));
  TensorFile contents = from_safetensors("in", small_model());
  std::ranges::fill(contents.tensors.at("mover.stem.weight").bytes, '\xFF');
  EXPECT_THAT([&] { with_int8_weights("in", to_safetensors(contents)); },
              is_refused("mover.stem.weight has values that are not finite"));
}

}  // namespace
}  // namespace fewfont
