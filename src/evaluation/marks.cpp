#include "evaluation/marks.h"

#include "dataset/alphabets.h"
#include "dataset/pictures.h"
#include "tracing/topology.h"

namespace fewfont {
namespace {

constexpr int kSize = 256;
constexpr std::size_t kAtOnce = 8;

std::vector<Field> pictures_of(const Exam& exam, std::span<const Outline> outlines, int size) {
  std::vector<Field> pictures;
  for (std::size_t i = 0; i < outlines.size(); ++i) {
    pictures.push_back(picture(outlines[i], own_frame(*exam.face, exam.targets[i], size), size));
  }
  return pictures;
}

void mark_legibility(const Exam& exam, std::span<const Outline> outlines, const Task& task,
                     const Reader& reader, Measure measure, std::span<Marks> marks) {
  const std::vector<Field> pictures = pictures_of(exam, outlines, Reader::kSize);
  const bool korean = exam.face->info().script == kHangul;
  const std::u32string_view alphabet = task.name == "capitals" ? kCapitals : kAlphanumerics;
  const std::u32string read =
      korean ? reader.read_hangul(pictures) : reader.read_latin(pictures, alphabet);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const char32_t c = exam.targets[i];
    const bool readable = korean ? is_hangul_syllable(c) : alphabet.find(c) != std::u32string::npos;
    marks[i][measure] = readable ? static_cast<float>(read[i] == c && !outlines[i].empty()) : NAN;
  }
}

}  // namespace

Marks mean_of(std::span<const Marks> marks) {
  Marks means{};
  for (std::size_t measure = 0; measure < means.size(); ++measure) {
    double sum = 0;
    int count = 0;
    for (const Marks& one : marks) {
      if (std::isnan(one[measure])) continue;
      sum += one[measure];
      ++count;
    }
    means[measure] = count > 0 ? static_cast<float>(sum / count) : NAN;
  }
  return means;
}

Answer mark(const Exam& exam, std::vector<Outline> outlines, const Task& task,
            const Reader& reader) {
  std::vector<Outline> truths;
  for (const char32_t c : exam.targets) truths.push_back(exam.face->glyph(c).outline);
  const std::vector<Field> ours = pictures_of(exam, outlines, kSize);
  const std::vector<Field> theirs = pictures_of(exam, truths, kSize);
  std::vector<Marks> marks;
  for (std::size_t first = 0; first < truths.size(); first += kAtOnce) {
    const std::size_t count = std::min(kAtOnce, truths.size() - first);
    for (const auto [ssim, mse, psnr] : compare({&ours[first], count}, {&theirs[first], count})) {
      const std::size_t i = marks.size();
      marks.push_back({ssim, mse, psnr, shared_ink(ours[i], theirs[i]),
                       static_cast<float>(topology_of(ours[i], 0) == topology_of(theirs[i], 0)),
                       std::abs(stroke_width(outlines[i]) / stroke_width(truths[i]) - 1),
                       static_cast<float>(outlines[i].empty())});
    }
  }
  mark_legibility(exam, outlines, task, reader, kLegible, marks);
  mark_legibility(exam, truths, task, reader, kTruthLegible, marks);
  return {std::move(outlines), std::move(marks)};
}

}  // namespace fewfont
