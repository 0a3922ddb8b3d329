#include "training/validation.h"

#include <iomanip>
#include <sstream>

#include "training/losses.h"

namespace fewfont {
namespace {

constexpr int kSamples = 8;
constexpr int kTargets = 6;
constexpr std::int64_t kFontsOnSheet = 4;

std::string to_pgm(const Tensor& fields) {
  const Tensor grey = (255 * (1 - coverage(fields))).to(at::kByte).cpu().contiguous();
  std::ostringstream picture;
  picture << "P5 " << grey.size(1) << ' ' << grey.size(0) << " 255\n";
  picture.write(static_cast<const char*>(grey.const_data_ptr()), grey.numel());
  return picture.str();
}

}  // namespace

Validation::Validation(std::span<const Face> dataset, std::span<const Face> library,
                       int fonts_per_script, at::Device device) {
  const EpisodeSource source(dataset, library, Split::kValidation, {.always_nearest = true});
  for (const Script script : kScripts) {
    if (!source.has(script)) continue;
    Random random(script);
    const auto draw = [&] { return source.draw(random, kSamples, kTargets, script); };
    batches_.emplace_back(script, make_batch(fonts_per_script, draw, false).to(device));
  }
}

Validation::Report Validation::run(const Learner& learner) const {
  Report report;
  std::vector<Tensor> bands;
  for (const auto& [script, batch] : batches_) {
    const Learner::Stages s = learner.stages(batch);
    const auto ink = [](const Tensor& fields) { return (fields > 0).to(at::kFloat); };
    std::ostringstream row;
    row << kScriptNames[script] << std::fixed << std::setprecision(4);
    for (const Tensor& stage : {s.content, s.aligned, s.moved, s.painted, s.painted_freely}) {
      row << '\t' << overlap(ink(stage), ink(s.truth)).mean().item<float>();
    }
    const Tensor log_ratio =
        log_stroke_width(coverage(s.painted)) - log_stroke_width(coverage(s.truth));
    row << '\t' << log_ratio.expm1().abs().mean().item<float>();
    report.rows.push_back(row.str());

    const Tensor all =
        at::stack({s.content, s.aligned, s.moved, s.painted, s.painted_freely, s.truth});
    bands.push_back(
        all.slice(1, 0, kFontsOnSheet * kTargets).flip(2).transpose(1, 2).flatten(2).flatten(0, 1));
  }
  if (!bands.empty()) report.sheet = to_pgm(at::cat(bands));
  return report;
}

}  // namespace fewfont
