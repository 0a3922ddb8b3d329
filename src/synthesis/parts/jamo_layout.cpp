#include "synthesis/parts/jamo_layout.h"

#include "platform/threads.h"

namespace fewfont {

PartBoxes boxes_of(const CutGlyph& parts) {
  PartBoxes boxes;
  for (std::size_t part = 0; part < parts.size(); ++part) boxes[part] = bounds(parts[part].outline);
  return boxes;
}

JamoLayout::JamoLayout(std::span<const Example> examples, float noise) {
  parallel_for(kMostParts * kBoxSides.size(), [&](std::size_t i) {
    const std::size_t part = i / kBoxSides.size();
    const auto side = kBoxSides[i % kBoxSides.size()];
    std::vector<JamoRegression::Measured> data;
    for (const auto& [jamo, boxes, base] : examples) {
      if (!boxes[part].empty() && !base[part].empty())
        data.push_back({jamo, boxes[part].*side - base[part].*side});
    }
    sides_[part][i % kBoxSides.size()] = {data, noise};
  });
}

PartBoxes JamoLayout::predict(const Jamo& jamo, const PartBoxes& base) const {
  PartBoxes boxes = base;
  boxes[kFirstTwo] = {};
  for (int part = 0; part < kMostParts; ++part) {
    for (std::size_t side = 0; side < kBoxSides.size(); ++side)
      boxes[part].*kBoxSides[side] += sides_[part][side].predict(jamo);
    if (part == kFinal) continue;
    boxes[kFirstTwo].include({boxes[part].left, boxes[part].bottom});
    boxes[kFirstTwo].include({boxes[part].right, boxes[part].top});
  }
  return boxes;
}

}  // namespace fewfont
