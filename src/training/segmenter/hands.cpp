#include "training/segmenter/hands.h"

#include "core/geometry/centre_lines.h"
#include "core/tracing/regularity.h"
#include "core/writing/segmenter.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

constexpr std::u32string_view kMeasuredLetters = U"aemnou";
constexpr std::array<float, Hand::kKinds> kShares = {0.36F, 0.24F, 0.07F, 0.18F, 0.15F};

}  // namespace

Hand::Hand(const Face& face, Script script) : face_(&face), kept_(face.characters().size()) {
  std::u32string own;
  for (const char32_t c : face.characters()) {
    if (script != kLatin || script_of(c) == kLatin)
      (is_typical(c) && script_of(c) == script ? own : others_) += c;
  }
  const std::u32string measured =
      script == kLatin ? characters_in(face, kMeasuredLetters)
                       : own.substr(own.size() - std::min(own.size(), kMeasuredLetters.size()));
  if (measured.size() < kMeasuredLetters.size()) return;

  std::vector<Glyph> glyphs;
  Box mean = {0, 0, 0, 0};
  float contours = 0;
  for (const char32_t c : measured) {
    const Glyph& glyph = glyphs.emplace_back(face.glyph(c));
    const Box box = bounds(glyph.outline);
    mean.right += glyph.advance / measured.size();
    mean.bottom += box.bottom / measured.size();
    mean.top += box.top / measured.size();
    stroke_ += stroke_width(glyph.outline) / measured.size();
    contours += static_cast<float>(glyph.outline.size()) / measured.size();
  }
  const float size = script == kLatin ? std::sqrt(mean.height() * mean.width() / 1.2F)
                                      : mean.height() / kSquareInLetters;
  if (!(size > 0)) return;
  letters_ = std::move(own);
  to_sizes_ = Transform::shifting({0, -mean.centre().y}).then(Transform::scaling(1 / size));
  half_height_ = mean.height() / size / 2;
  stroke_ /= size;
  suits_pen_ = stroke_ < 0.22F && contours < (script == kLatin ? 2.6F : 14);
  for (const char32_t c : characters_in(face, script == kLatin ? U"EHThk" : U""))
    glyphs.push_back(face.glyph(c));
  is_print_ = regularity_of(glyphs, 1 / face.info().frames[script].scale).is_print();
  if (script != kLatin) {
    kind_ = script == kHangul ? kKorean : kChinese;
  } else if (suits_pen_) {
    kind_ = joins() ? kJoined : is_print_ ? kPrint : kUnjoined;
  }
  is_print_ = is_print_ && kind_ != kJoined;
}

bool Hand::joins() const {
  // A school hand may get its joins only from shaping, and is told by its loops.
  for (const char32_t c : characters_in(*face_, U"fl")) {
    if (std::ranges::any_of(glyph(c).outline,
                            [](const Contour& contour) { return area(Outline{contour}) < -0.02F; }))
      return true;
  }
  const auto field_of = [&](char32_t c, float x) {
    const Transform to_pixels = {kLetterSize, kLetterSize, 0, {x * kLetterSize, kLetterSize}};
    return distance_field(transformed(glyph(c).outline, to_pixels), 64, 32, 1);
  };
  int touching = 0;
  for (const std::u32string_view pair : {U"an", U"mu", U"un", U"em", U"ne"}) {
    const Field first = field_of(pair[0], 0);
    touching += shared_ink(first, field_of(pair[1], glyph(pair[0]).advance), 0.7F) > 0 ? 1 : 0;
  }
  return touching >= 3;
}

Glyph Hand::glyph(char32_t character) const {
  Glyph glyph = face_->glyph(character);
  return {character, transformed(std::move(glyph.outline), to_sizes_),
          glyph.advance * to_sizes_.x_scale};
}

const std::vector<Stroke>& Hand::strokes(char32_t character) const {
  const std::u32string& all = face_->characters();
  Kept& kept = kept_[std::ranges::lower_bound(all, character) - all.begin()];
  std::call_once(kept.once, [&] {
    constexpr float kSpacing = 0.11F;
    const float pixel = std::clamp(stroke_ / 3.2F, 0.022F, 0.05F);
    for (const CentreLine& line : centre_lines(glyph(character).outline, pixel)) {
      Stroke& stroke = kept.strokes.emplace_back();
      for (const CentrePoint& point : line) {
        if (stroke.empty() || &point == &line.back() || length(point.at - stroke.back()) > kSpacing)
          stroke.push_back(point.at);
      }
    }
    std::erase(kept.strokes, Stroke());
  });
  return kept.strokes;
}

Hands::Hands(std::span<const Face> dataset, Split split) : all_(2 * dataset.size()) {
  parallel_for(dataset.size(), [&](std::size_t i) {
    const FaceInfo& info = dataset[i].info();
    if (info.split != split) return;
    all_[2 * i] = std::make_unique<Hand>(dataset[i], info.script);
    if (info.script != kLatin) all_[2 * i + 1] = std::make_unique<Hand>(dataset[i], kLatin);
  });
  for (const std::unique_ptr<Hand>& hand : all_) {
    if (!hand || !hand->is_usable()) continue;
    // Most Korean and Chinese faces are heavy or print, which no handwriting is.
    const int copies =
        hand->kind() < Hand::kKorean ? 1 : (hand->suits_pen() ? 3 : 1) * (hand->is_print() ? 1 : 2);
    std::fill_n(std::back_inserter(by_kind_[hand->kind()]), copies, hand.get());
  }
}

bool Hands::empty() const {
  return std::ranges::all_of(by_kind_, [](const auto& hands) { return hands.empty(); });
}

const Hand& Hands::draw(Random& random) const {
  std::size_t chosen = 0;
  float total = 0;
  for (std::size_t kind = 0; kind < by_kind_.size(); ++kind) {
    if (by_kind_[kind].empty()) continue;
    total += kShares[kind];
    if (random.chance(kShares[kind] / total)) chosen = kind;
  }
  return *random.pick(by_kind_[chosen]);
}

const Hand* Hands::draw(Random& random, Hand::Kind kind) const {
  return by_kind_[kind].empty() ? nullptr : random.pick(by_kind_[kind]);
}

}  // namespace fewfont
