#include "core/font/face.h"

#include <map>
#include <stdexcept>

namespace fewfont {
namespace {

// Orders of the Golomb codes, near the logarithm of each kind of number.
constexpr int kAdvanceOrder = 8;
constexpr int kOriginOrder = 8;
constexpr int kContourCountOrder = 2;
constexpr int kNodeCountOrder = 4;
constexpr int kLengthOrder = 8;
constexpr int kOrderBits = 3;
/// In units; far beyond any glyph of a font.
constexpr float kFarthest = 1U << 18U;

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
      if (std::max(std::abs(node.at.x), std::abs(node.at.y)) > kFarthest) return false;
    }
  }
  const Box box = bounds(glyph.outline);
  return glyph.advance < kFarthest && box.width() >= 1 && box.height() >= 1;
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

bool same_family(std::string_view a, std::string_view b) {
  return !a.empty() && !b.empty() && (a.starts_with(b) || b.starts_with(a));
}

Face::Face(FaceInfo info, std::vector<Glyph> glyphs) : info_(std::move(info)) {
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

Face::Face(BitReader& in) {
  for (std::string* text : {&info_.name, &info_.family, &info_.copyright, &info_.licence}) {
    *text = in.text();
  }
  const std::uint32_t split = in.bits(2);
  const std::uint32_t script = in.bits(2);
  BitReader::require(split <= static_cast<std::uint32_t>(Split::kTest) && script < kScripts.size());
  info_.split = static_cast<Split>(split);
  info_.script = kScripts[script];
  info_.units_per_em = in.real();
  BitReader::require(info_.units_per_em >= 1 && info_.units_per_em < kFarthest);
  for (Frame& frame : info_.frames) {
    frame = {in.real(), in.real()};
    BitReader::require(frame.scale > 1 / kFarthest && frame.scale < kFrameSize &&
                       std::abs(frame.baseline) < kFarthest);
  }
  read_rising(in, characters_, 1);
  read_rising(in, glyph_starts_, kLengthOrder);
  read_rising(in, shape_starts_, kLengthOrder);
  BitReader::require(glyph_starts_.size() == characters_.size());
  packed_ = in.text();
}

void Face::write(BitWriter& out) const {
  for (const std::string* text : {&info_.name, &info_.family, &info_.copyright, &info_.licence}) {
    out.text(*text);
  }
  out.bits(static_cast<std::uint32_t>(info_.split), 2);
  out.bits(info_.script, 2);
  out.real(info_.units_per_em);
  for (const Frame& frame : info_.frames) {
    out.real(frame.scale);
    out.real(frame.baseline);
  }
  write_rising(out, characters_, 1);
  write_rising(out, glyph_starts_, kLengthOrder);
  write_rising(out, shape_starts_, kLengthOrder);
  out.text(packed_);
}

bool Face::has(char32_t character) const {
  return std::ranges::binary_search(characters_, character);
}

Glyph Face::glyph(char32_t character) const try {
  const auto found = std::ranges::lower_bound(characters_, character);
  if (found == characters_.end() || *found != character) throw std::out_of_range("not in the face");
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
} catch (const Error& error) {
  throw Error(info_.name + " in the dataset or library: " + error.what());
}

Face Face::subset(const std::function<bool(char32_t)>& keep) const {
  std::vector<Glyph> glyphs;
  for (const char32_t character : characters_) {
    if (keep(character)) glyphs.push_back(glyph(character));
  }
  return {info_, std::move(glyphs)};
}

}  // namespace fewfont
