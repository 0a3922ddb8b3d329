#include "core/font/packed_glyphs.h"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace fewfont {
namespace {

// Orders of the Golomb codes, near the logarithm of each kind of number.
constexpr int kAdvanceOrder = 8;
constexpr int kOriginOrder = 8;
constexpr int kContourCountOrder = 2;
constexpr int kNodeCountOrder = 4;
constexpr int kLengthOrder = 8;
constexpr int kOrderBits = 3;

/// A node, as the way to it from the node before.
struct Step {
  int x, y;
  bool on_curve;

  friend auto operator<=>(const Step&, const Step&) = default;
};

/// A contour apart from its place. The first step is nil.
using Shape = std::vector<Step>;

int whole(float value) {
  return static_cast<int>(std::floor(value + 0.5F));
}

Shape shape_of(const Contour& contour) {
  Shape shape;
  int x = 0;
  int y = 0;
  for (const Node& node : contour) {
    const Point offset = node.at - contour.front().at;
    shape.push_back({whole(offset.x) - x, whole(offset.y) - y, node.on_curve});
    x += shape.back().x;
    y += shape.back().y;
  }
  return shape;
}

int best_order(const Shape& shape) {
  std::array<int, 1U << kOrderBits> lengths{};
  for (int order = 0; order < std::ssize(lengths); ++order) {
    for (const Step& step : shape) {
      lengths[order] += golomb_length(zigzag(step.x), order) + golomb_length(zigzag(step.y), order);
    }
  }
  return static_cast<int>(std::ranges::min_element(lengths) - lengths.begin());
}

void write_shape(BitWriter& out, const Shape& shape) {
  const int order = best_order(shape);
  out.number(shape.size() - 1, kNodeCountOrder);
  out.bits(order, kOrderBits);
  out.bits(shape.front().on_curve ? 1 : 0, 1);
  for (const Step& step : std::span(shape).subspan(1)) {
    out.bits(step.on_curve ? 1 : 0, 1);
    out.signed_number(step.x, order);
    out.signed_number(step.y, order);
  }
}

Point read_point(BitReader& in, int order) {
  return {static_cast<float>(in.signed_number(order)), static_cast<float>(in.signed_number(order))};
}

Contour read_shape(BitReader& in, Point origin) {
  Contour contour(in.count(kNodeCountOrder) + 1);
  const int order = static_cast<int>(in.bits(kOrderBits));
  contour.front() = {origin, in.bits(1) != 0};
  for (std::size_t i = 1; i < contour.size(); ++i) {
    contour[i].on_curve = in.bits(1) != 0;
    contour[i].at = contour[i - 1].at + read_point(in, order);
  }
  return contour;
}

bool is_sound(const Glyph& glyph) {
  for (const Contour& contour : glyph.outline) {
    for (const Node& node : contour) {
      if (std::max(std::abs(node.at.x), std::abs(node.at.y)) > kFarthestUnit) return false;
    }
  }
  const Box box = bounds(glyph.outline);
  return glyph.advance < kFarthestUnit && box.width() >= 1 && box.height() >= 1;
}

void write_rising(BitWriter& out, const auto& values, int order) {
  out.number(values.size(), kLengthOrder);
  std::uint32_t last = 0;
  for (const std::uint32_t value : values) {
    out.number(value - last, order);
    last = value;
  }
}

void read_rising(BitReader& in, auto& values, int order) {
  values.resize(in.count(kLengthOrder));
  std::uint32_t last = 0;
  for (auto& value : values) value = last += in.number(order);
  BitReader::require(std::ranges::is_sorted(values));
}

}  // namespace

PackedGlyphs::PackedGlyphs(std::vector<Glyph> glyphs) {
  std::ranges::sort(glyphs, {}, &Glyph::character);
  std::map<Shape, int> uses;
  for (const Glyph& glyph : glyphs) {
    for (const Contour& contour : glyph.outline) ++uses[shape_of(contour)];
  }
  BitWriter out;
  std::map<Shape, std::uint32_t> shared;
  for (const auto& [shape, count] : uses) {
    if (count == 1) continue;
    shared.emplace(shape, shape_starts_.size());
    shape_starts_.push_back(out.size_in_bits());
    write_shape(out, shape);
  }
  for (const Glyph& glyph : glyphs) {
    characters_.push_back(glyph.character);
    glyph_starts_.push_back(out.size_in_bits());
    out.number(std::max(0, whole(glyph.advance)), kAdvanceOrder);
    out.number(glyph.outline.size(), kContourCountOrder);
    for (const Contour& contour : glyph.outline) {
      out.signed_number(whole(contour.front().at.x), kOriginOrder);
      out.signed_number(whole(contour.front().at.y), kOriginOrder);
      const Shape shape = shape_of(contour);
      const auto found = shared.find(shape);
      out.bits(found == shared.end() ? 0 : 1, 1);
      if (found == shared.end()) {
        write_shape(out, shape);
      } else {
        out.bits(found->second, std::bit_width(shape_starts_.size()));
      }
    }
  }
  packed_ = out.bytes();
}

PackedGlyphs::PackedGlyphs(BitReader& in) : characters_(read_characters(in)) {
  read_rising(in, glyph_starts_, kLengthOrder);
  read_rising(in, shape_starts_, kLengthOrder);
  BitReader::require(glyph_starts_.size() == characters_.size());
  packed_ = in.text();
}

void PackedGlyphs::write(BitWriter& out) const {
  write_characters(out, characters_);
  write_rising(out, glyph_starts_, kLengthOrder);
  write_rising(out, shape_starts_, kLengthOrder);
  out.text(packed_);
}

Glyph PackedGlyphs::glyph(char32_t character) const {
  const auto found = std::ranges::lower_bound(characters_, character);
  BitReader::require(found != characters_.end() && *found == character);
  BitReader in(packed_, glyph_starts_[found - characters_.begin()]);
  Glyph glyph{character, {}, static_cast<float>(in.number(kAdvanceOrder))};
  for (std::size_t left = in.count(kContourCountOrder); left > 0; --left) {
    const Point origin = read_point(in, kOriginOrder);
    if (in.bits(1) == 0) {
      glyph.outline.push_back(read_shape(in, origin));
    } else {
      const std::uint32_t shape = in.bits(std::bit_width(shape_starts_.size()));
      BitReader::require(shape < shape_starts_.size());
      BitReader shared(packed_, shape_starts_[shape]);
      glyph.outline.push_back(read_shape(shared, origin));
    }
  }
  BitReader::require(is_sound(glyph));
  return glyph;
}

void write_characters(BitWriter& out, const std::u32string& characters) {
  write_rising(out, characters, 1);
}

std::u32string read_characters(BitReader& in) {
  std::u32string characters;
  read_rising(in, characters, 1);
  return characters;
}

}  // namespace fewfont
