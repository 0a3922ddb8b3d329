#include "input/images/ink.h"

#include <array>

#include "core/base/regression.h"
#include "core/tracing/trace.h"
#include "input/images/filters.h"
#include "input/images/pale_strokes.h"
#include "input/images/strays.h"

namespace fewfont {
namespace {

constexpr float kLeastContrast = 0.15F;  // of the paper's lightness
constexpr float kTracedSize = 160;       // pixels; finer detail is the paper's grain
constexpr float kLeastTracedSize = 64;
constexpr int kLargestZoomed = 2000;

std::vector<float> border_of(const Field& field) {
  std::vector<float> values;
  for (int x = 0; x < field.width; ++x)
    values.insert(values.end(), {field.at(x, 0), field.at(x, field.height - 1)});
  for (int y = 0; y < field.height; ++y)
    values.insert(values.end(), {field.at(0, y), field.at(field.width - 1, y)});
  return values;
}

/// How much darker than the paper each pixel is. The paper's lightness is a quadratic surface,
/// fitted ever more closely to the lighter pixels, so that uneven light does not become ink.
Field under_soft_light(Field page) {
  const auto terms = [&](int x, int y) {
    const float u = static_cast<float>(x) / page.width - 0.5F;
    const float v = static_cast<float>(y) / page.height - 0.5F;
    return std::array{u, v, u * u, u * v, v * v};
  };
  const int stride = 1 + std::max(page.width, page.height) / 64;
  std::vector<double> paper = {quantile(page.values, 0.98F), 0, 0, 0, 0, 0};
  for (const float least : {0.65F, 0.8F, 0.85F, 0.9F}) {
    Regression fit(paper.size() - 1);
    fit.add(terms(page.width / 2, page.height / 2), static_cast<float>(paper[0]));
    for (int y = 0; y < page.height; y += stride) {
      for (int x = 0; x < page.width; x += stride) {
        if (page.at(x, y) >= least * Regression::predict(paper, terms(x, y)))
          fit.add(terms(x, y), page.at(x, y));
      }
    }
    paper = fit.solve(1e-5);
  }
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) {
      const float lightness = Regression::predict(paper, terms(x, y));
      page.at(x, y) = lightness > 0.02F ? 1 - page.at(x, y) / lightness : 0;
    }
  }
  return page;
}

/// The same for ink with paper all round it, which may lie in shadows with sharp edges. The paper
/// is what remains once every valley as narrow as the thickest stroke is filled.
Field among_shadows(Field page) {
  const int side = std::max(page.width, page.height);
  const int step = 1 + side / 200;
  const Field coarse = blurred(averaged(page, step, step), 1);
  const float ink = std::ranges::min(coarse.values);
  Field paper;
  for (int radius = 1 + side / step / 8;; radius *= 2) {
    paper = closed(coarse, radius);
    if (radius > side / step ||
        std::ranges::min(paper.values) > std::lerp(ink, std::ranges::min(border_of(paper)), 0.8F))
      break;
  }
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) {
      const float lightness = value_at(paper, Point{x + 0.5F, y + 0.5F} * (1.0F / step));
      page.at(x, y) = lightness > 0.02F ? 1 - page.at(x, y) / lightness : 0;
    }
  }
  return page;
}

Field darkness_of(Field page) {
  Field darkness = under_soft_light(page);
  const float border = std::ranges::max(border_of(darkness));
  const float darkest = std::ranges::max(darkness.values);
  const bool has_shadow = border > 0.15F * darkest && border < 0.8F * darkest;
  return has_shadow ? among_shadows(std::move(page)) : darkness;
}

/// Empty if nothing is clearly darker than the paper.
Field thresholded(Field darkness) {
  const float darkest = std::ranges::max(darkness.values);
  if (darkest < kLeastContrast) return {};
  std::vector<float> inked;
  std::ranges::copy_if(darkness.values, std::back_inserter(inked),
                       [&](float value) { return value > darkest / 2; });
  const float full = quantile(inked, 0.75F);
  for (float& value : darkness.values) value = std::clamp(value / full, 0.0F, 1.0F) - 0.5F;
  return darkness;
}

}  // namespace

float dark_share_of_border(const Field& lightness) {
  const auto [darkest, lightest] = std::ranges::minmax(lightness.values);
  const std::vector<float> border = border_of(lightness);
  // Dim paper is not dark: it lies nearer the lightest than a dark ground does.
  const float level = std::lerp(darkest, lightest, 0.33F);
  return static_cast<float>(std::ranges::count_if(border, [&](float v) { return v < level; })) /
         border.size();
}

bool is_negative(float dark_share, std::optional<float> mean_of_set) {
  const bool is_close = dark_share > 0.03F && dark_share < 0.97F;
  return is_close && mean_of_set ? *mean_of_set > 0.66F : dark_share > 0.85F;
}

Field ink_of(Field lightness, bool negative, InkSource source) {
  if (negative) {
    for (float& value : lightness.values) value = 1 - value;
  }
  const Field darkness = darkness_of(std::move(lightness));
  Field ink = thresholded(darkness);
  if (!ink.values.empty() && source == InkSource::kPen)
    join_pale_strokes(ink, blurred(darkness, 1), measure_pen({&darkness, 1}));
  return ink;
}

bool shows_noise(const Field& ink) {
  constexpr float kMostEdges = 13;  // along a row or column, on average
  if (ink.values.empty()) return false;
  const auto is_noisy_across = [](const Field& field) {
    std::vector<float> edges(field.height);
    for (int y = 0; y < field.height; ++y) {
      for (int x = 1; x < field.width; ++x)
        edges[y] += (field.at(x, y) > 0) != (field.at(x - 1, y) > 0);
    }
    return quantile(edges, 0.5F) > kMostEdges && edges.front() + edges.back() > kMostEdges;
  };
  return is_noisy_across(ink) && is_noisy_across(transposed(ink));
}

Outline trace_ink(Field ink, float pixel_size) {
  if (ink.values.empty()) return {};
  Box box;
  std::size_t partial = 0;
  for (int y = 0; y < ink.height; ++y) {
    for (int x = 0; x < ink.width; ++x) {
      if (ink.at(x, y) > 0) box.include({static_cast<float>(x), static_cast<float>(y)});
      if (std::abs(ink.at(x, y)) < 0.4F) ++partial;
    }
  }
  // Without grey at its edges a picture would trace to stairs.
  const bool jagged = partial == 0;
  const int stride =
      std::max(1, static_cast<int>(std::max(box.width(), box.height()) / kTracedSize));
  if (stride > 1 || jagged) ink = averaged(ink, stride + (jagged ? 1 : 0), stride);
  if (jagged) {
    for (float& value : ink.values) value += 0.01F;
  }
  // The greys of a small picture say where within a pixel each edge lies.
  const int zoom = jagged ? 1
                          : std::clamp(static_cast<int>(kLeastTracedSize /
                                                        (1 + std::max(box.width(), box.height()))),
                                       1, 8);
  const bool is_zoomed = zoom > 1 && zoom * std::max(ink.width, ink.height) <= kLargestZoomed;
  if (is_zoomed) ink = enlarged(ink, zoom);
  Outline outline = trace(ink, {.tolerance = jagged ? 0.5F : 0.25F, .least_area = 4});
  const float speck = 0.15F * std::pow(stroke_width(outline), 2.0F);
  // No pen leaves a dot half its own width, though it may leave so small a hole.
  std::erase_if(outline, [&](const Contour& contour) {
    const float size = area(Outline{contour});
    return size > -speck && size < 2 * speck;
  });
  return transformed(without_far_specks(std::move(outline)),
                     Transform::scaling(stride * pixel_size / (is_zoomed ? zoom : 1)));
}

}  // namespace fewfont
