#include "training/segmenter/patches.h"

#include "core/writing/segmenter.h"
#include "training/segmenter/clutter.h"
#include "training/segmenter/writer.h"

namespace fewfont {
namespace {

constexpr float kFar = 2;  // pixels from ink, beyond which no depth is needed

class PatchPainter {
 public:
  PatchPainter(Random& random, int side)
      : random_(random),
        depth_(side, side, -kFar),
        patch_{clutter(random, side), std::vector(depth_.values.size(), Patch::kNone), {}} {}

  /// Writes across the patch at about the height `y`, with `size` pixels to a letter.
  void add_line(Writer& writer, float y, float size) {
    const float unsteady = writer.unsteadiness();
    const float slope = random_.around_zero(0.06F + 0.14F * unsteady);
    const Ripples near(random_, 0.08F * unsteady, 2.2F);
    const Ripples far(random_, 0.3F * unsteady, 9);
    const float width = depth_.width / size;
    const float end = random_.chance(0.1F) ? random_.between(0, width) : width;
    float x = random_.chance(0.15F) ? random_.between(0, width / 2) : random_.between(-4, 0);
    while (x < end) {
      const float rise = random_.around_zero(0.35F * unsteady);
      const auto placed = [&](Point at) {
        at = far(near(at + Point{0, rise}));
        return Point{at.x - slope * at.y, at.y + slope * (at.x - width / 2)} * size + Point{0, y};
      };
      const float start = x;
      std::vector<WrittenCharacter> word = writer.word(x);
      const bool is_crossed_out = !writer.prints() && random_.chance(0.025F);
      Box crossed;
      for (WrittenCharacter& letter : word) {
        const Box box = letter.box();
        const float half = writer.half_height();
        const std::array axis = {placed({box.left, 0}), placed({box.right + 0.01F, 0})};
        crossed.include(placed({box.left, -half}));
        crossed.include(placed({box.right, half}));
        letter.move_points(placed);
        if (is_crossed_out) letter.character = 0;
        paint(letter, writer, size, axis);
      }
      if (is_crossed_out && !word.empty())
        add_mark(crossing_out(random_, crossed), writer.pen_radius() * size);
      if (random_.chance(0.02F)) {
        const float below = -writer.half_height() - random_.between(0.1F, 0.6F);
        add_mark({placed({start, below}), placed({x - 0.5F, below})}, writer.pen_radius() * size);
      }
    }
  }

  Patch finished() {
    for (std::size_t i = 0; i < depth_.values.size(); ++i) {
      const float ink = std::clamp(depth_.values[i] + 0.5F, 0.0F, 1.0F);
      float& darkness = patch_.darkness.values[i];
      if (darkness > kFaintestInk && ink < 0.5F * std::min(darkness, 1.0F))
        patch_.owners[i] = Patch::kNone;
      darkness = std::max(darkness, ink);
    }
    degrade(random_, patch_.darkness);
    return std::move(patch_);
  }

 private:
  void add_mark(const Stroke& stroke, float radius) {
    Field mark(depth_.width, depth_.height, -kFar);
    add_stroke(stroke, std::max(radius, 0.5F), mark);
    for (std::size_t i = 0; i < mark.values.size(); ++i) {
      float& darkness = patch_.darkness.values[i];
      darkness = std::max(darkness, std::min(mark.values[i] + 0.5F, 1.0F));
    }
  }

  /// `axis` has two points of the line through the middle of the small letters.
  void paint(WrittenCharacter& letter, const Writer& writer, float size,
             const std::array<Point, 2>& axis) {
    const Box box = letter.box();
    if (box.empty() || box.right < 0 || box.top < 0 || box.left > depth_.width ||
        box.bottom > depth_.height || std::max(box.width(), box.height()) > 12 * size)
      return;
    const float radius = std::max(writer.pen_radius() * size, 0.5F);
    const int margin = static_cast<int>(radius + kFar) + 1;
    const int left = static_cast<int>(std::floor(box.left)) - margin;
    const int bottom = static_cast<int>(std::floor(box.bottom)) - margin;
    const Point origin = {static_cast<float>(left), static_cast<float>(bottom)};
    letter.move_points([&](Point at) { return at - origin; });
    Field own = distance_field(letter.outline, static_cast<int>(box.width()) + 2 * margin + 1,
                               static_cast<int>(box.height()) + 2 * margin + 1, kFar);
    for (const Stroke& stroke : letter.strokes) add_stroke(stroke, radius, own);
    const float growth = letter.outline.empty() ? 0 : std::min(writer.emboldening() * size, 0.6F);

    const auto axis_at = [&](float x) {
      return lerp(axis[0], axis[1], (x - axis[0].x) / std::max(axis[1].x - axis[0].x, 1.0F)).y;
    };
    const float middle = axis_at(box.centre().x);
    float sum = 0;
    float weights = 1e-6F;
    for (int y = 0; y < own.height; ++y) {
      // Ascenders and descenders count for little, so that slant does not move the centre.
      const float away = (bottom + y + 0.5F - middle) / (1.2F * writer.half_height() * size);
      const float weight = 0.02F + 1 / (1 + away * away * away * away);
      for (int x = 0; x < own.width; ++x) {
        const float depth = own.at(x, y) + growth;
        if (depth < -1.3F) continue;
        const float ink = weight * std::clamp(depth + 0.5F, 0.01F, 1.0F);
        sum += ink * (left + x + 0.5F);
        weights += ink;
        if (left + x < 0 || left + x >= depth_.width || bottom + y < 0 ||
            bottom + y >= depth_.height)
          continue;
        if (float& known = depth_.at(left + x, bottom + y); depth > known) {
          known = depth;
          patch_.owners[(bottom + y) * depth_.width + left + x] = patch_.characters.size();
        }
      }
    }
    const float centre = sum / weights;
    patch_.characters.push_back({letter.character,
                                 {centre, axis_at(centre)},
                                 std::log(size / kLetterSize),
                                 writer.prints()});
  }

  Random& random_;
  Field depth_;
  Patch patch_;
};

}  // namespace

Patch draw_patch(const Hands& hands, Random& random, int side) {
  const Hand& hand = hands.draw(random);
  Writer writer(hands, hand, random, hand.is_print() && random.chance(0.2F));
  // The size is not known before the segmenter has seen the page.
  const float size = kLetterSize * std::exp(random.chance(0.12F) ? random.between(-0.8F, 1)
                                                                 : random.around_zero(0.42F));
  // Forms have printed rows and labels between the written ones.
  const Hand* print = random.chance(0.08F) ? hands.draw(random, Hand::kPrint) : nullptr;
  const float print_size = size * random.between(0.35F, 1.1F);

  PatchPainter painter(random, side);
  const float pitch = writer.line_pitch() * size;
  float y = random.between(-pitch / 2, pitch / 2);
  while (y < side + 2 * size) {
    if (random.chance(0.94F)) painter.add_line(writer, y, size);
    y += pitch;
    if (print == nullptr) continue;
    Writer printer(hands, *print, random, true);
    painter.add_line(printer, y - pitch / 2 + 1.5F * print_size, print_size);
    y += 3 * print_size;
  }
  return painter.finished();
}

}  // namespace fewfont
