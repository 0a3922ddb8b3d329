#include "pipeline/typeface/small_capitals.h"

#include <map>

#include "core/base/median.h"
#include "core/base/spread.h"
#include "core/font/advances.h"
#include "core/text/charsets.h"
#include "core/text/letters.h"
#include "core/text/unicode.h"
#include "core/tracing/trace.h"
#include "finishing/styling/restyler.h"
#include "platform/threads.h"
#include "synthesis/library/face_distance.h"

namespace fewfont {
namespace {

/// Small letters that are unlike their capitals in upright, italic and written forms.
constexpr std::u32string_view kTelling = U"abdefghnqrtабеαγδλ";
/// Capitals that stand on the baseline and end at the height of capitals.
constexpr std::u32string_view kOfFullHeight = U"ABCDEFGHIKLMNOPRSTUVWXYZАБЕНОΑΓΔΛ";

/// Any other character stays as it is.
char32_t capital_of(char32_t c) {
  if (c == U'ȷ') return 'J';
  // These two have capitals in Unicode, but not in fonts.
  return kind_of(c) != Kind::kSmall || c == U'µ' || c == U'ß' ? c : to_capital(c);
}

/// Medians over some letters.
struct CaseMetrics {
  float bottom, height, width, stroke;

  explicit CaseMetrics(std::span<const Glyph> letters) {
    const auto over_all = [&](const auto& measure) {
      std::vector<float> values;
      for (const Glyph& letter : letters) values.push_back(measure(letter.outline));
      return median(std::move(values));
    };
    bottom = over_all([](const Outline& o) { return bounds(o).bottom; });
    height = over_all([](const Outline& o) { return bounds(o).height(); });
    width = over_all([](const Outline& o) { return bounds(o).width(); });
    stroke = over_all([](const Outline& o) { return stroke_width(without_overlaps(o)); });
  }
};

/// Brings letters from the size and weight of one case to those of the other.
class CaseChange {
 public:
  /// Leaves them as they are.
  CaseChange() = default;

  /// Widths are compared only if the two are the same letters.
  CaseChange(std::span<const Glyph> from, std::span<const Glyph> to, bool are_paired) {
    constexpr float kLeastWeightChange = 0.025F;
    const CaseMetrics ours(from);
    const CaseMetrics theirs(to);
    const float scale = theirs.height / ours.height;
    const float lacking = theirs.stroke - ours.stroke * scale;
    const float across = are_paired ? (theirs.width - lacking) / ours.width : scale;
    scaling_ = {across, scale, 0, {0, theirs.bottom - ours.bottom * scale}};
    const float weight = theirs.stroke / (ours.stroke * std::sqrt(across * scale));
    if (!(std::abs(weight - 1) > kLeastWeightChange)) return;
    std::vector<Glyph> letters;
    for (const Glyph& letter : from) letters.push_back(changed(letter, letter.character));
    // The restyler keeps the height of capitals, which it takes to be this share of the em.
    constexpr float kCapitalsInEm = 0.7F;
    restyler_.emplace(Styling{.weight = 100 * std::clamp(weight, 0.6F, 1.6F)}, letters,
                      theirs.height / kCapitalsInEm);
  }

  Glyph changed(const Glyph& letter, char32_t character) const {
    const Glyph scaled{character, transformed(letter.outline, scaling_),
                       letter.advance * scaling_.x_scale};
    return restyler_ ? restyler_->restyled(scaled) : scaled;
  }

 private:
  Transform scaling_;
  std::optional<Restyler> restyler_;
};

class SmallCapitalsGenerator : public GeneratorInterface {
 public:
  SmallCapitalsGenerator(const DrawingContext& context, const GeneratorFactory& make)
      : library_(context.library), cell_(common_advance(context.samples)) {
    std::map<char32_t, Glyph> folded;
    std::vector<Glyph> small;
    for (const Glyph& sample : context.samples) {
      if (drawn_as(sample.character) == sample.character) {
        folded[sample.character] = sample;
      } else if (!is_among(sample.character, kTelling) ||
                 are_small_capitals({&sample, 1}, library_)) {
        small.push_back(sample);
      }
    }
    const CaseChange enlarging = measure(small, folded);
    for (const Glyph& letter : small) {
      const char32_t capital = capital_of(letter.character);
      if (!folded.contains(capital)) folded[capital] = changed(enlarging, letter, capital);
    }
    for (auto& entry : folded) samples_.push_back(std::move(entry.second));
    DrawingContext of_capitals = context;
    of_capitals.samples = samples_;
    capitals_ = make(of_capitals);
  }

  std::vector<DrawnGlyph> draw(std::u32string characters, const Progress& progress,
                               const Face* content) override {
    std::map<char32_t, DrawnGlyph> ready;
    std::u32string missing;
    for (const char32_t c : characters) {
      const auto sample = std::ranges::lower_bound(samples_, drawn_as(c), {}, &Glyph::character);
      if (content == nullptr && sample != samples_.end() && sample->character == drawn_as(c)) {
        ready[sample->character] = {.glyph = *sample, .certainty = 1};
      } else {
        missing += drawn_as(c);
      }
    }
    for (DrawnGlyph& one : capitals_->draw(distinct(missing), progress, content))
      ready[one.glyph.character] = std::move(one);
    std::vector<DrawnGlyph> drawn(characters.size());
    parallel_for(drawn.size(), [&](std::size_t i) {
      drawn[i] = ready.at(drawn_as(characters[i]));
      if (drawn[i].glyph.character != characters[i])
        drawn[i].glyph = changed(reducing_, drawn[i].glyph, characters[i]);
    });
    return drawn;
  }

  std::vector<const Face*> contents(char32_t character, std::size_t most) override {
    return capitals_->contents(drawn_as(character), most);
  }

 private:
  char32_t drawn_as(char32_t c) const {
    return capital_of(c) != c && any_has(library_, capital_of(c)) ? capital_of(c) : c;
  }

  /// Sets `reducing_` and returns its inverse. With no capital to go by, the cases are one size.
  CaseChange measure(std::span<const Glyph> small, const std::map<char32_t, Glyph>& others) {
    std::vector<Glyph> lower;
    std::vector<Glyph> upper;
    std::ranges::copy_if(small, std::back_inserter(lower), [](const Glyph& letter) {
      return is_among(capital_of(letter.character), kOfFullHeight);
    });
    for (const char32_t capital : kOfFullHeight) {
      if (others.contains(capital)) upper.push_back(others.at(capital));
    }
    if (lower.empty() || upper.empty()) return {};

    // Letters that are given in both cases tell best, unless one of the two has a swash.
    constexpr float kMostSwash = 0.06F;  // of the height
    const float scale = CaseMetrics(lower).height / CaseMetrics(upper).height;
    std::vector<Glyph> paired_lower;
    std::vector<Glyph> paired_upper;
    for (const Glyph& letter : lower) {
      const auto capital = others.find(capital_of(letter.character));
      if (capital == others.end()) continue;
      const float own = bounds(letter.outline).height() / bounds(capital->second.outline).height();
      if (std::abs(own / scale - 1) > kMostSwash) continue;
      paired_lower.push_back(letter);
      paired_upper.push_back(capital->second);
    }
    const bool are_paired = !paired_lower.empty();
    if (are_paired) std::tie(lower, upper) = std::tie(paired_lower, paired_upper);
    reducing_ = {upper, lower, are_paired};
    return {lower, upper, are_paired};
  }

  /// A monospaced letter keeps its cell.
  Glyph changed(const CaseChange& change, const Glyph& letter, char32_t character) const {
    Glyph glyph = change.changed(letter, character);
    if (!cell_) return glyph;
    const Transform centring = Transform::shifting({(*cell_ - glyph.advance) / 2, 0});
    return {character, transformed(std::move(glyph.outline), centring), *cell_};
  }

  std::span<const Face> library_;
  std::optional<float> cell_;
  CaseChange reducing_;
  std::vector<Glyph> samples_;  // without small letters, by rising character
  std::unique_ptr<GeneratorInterface> capitals_;
};

}  // namespace

bool are_small_capitals(std::span<const Glyph> samples, std::span<const Face> library) {
  constexpr std::size_t kMostVoters = 24;
  std::vector<Glyph> telling;
  std::ranges::copy_if(samples, std::back_inserter(telling),
                       [](const Glyph& sample) { return is_among(sample.character, kTelling); });
  if (telling.empty()) return false;
  const std::u32string small = characters_of(telling);
  std::u32string capitals;
  for (const char32_t c : small) capitals += to_capital(c);
  std::vector<const Face*> faces;
  for (const Face& face : library) {
    if (characters_in(face, small + capitals).size() == 2 * small.size()) faces.push_back(&face);
  }
  const Matcher matcher(telling);
  const std::vector<std::size_t> voters = spread(faces.size(), kMostVoters);
  std::vector<int> votes(voters.size());
  parallel_for(votes.size(), [&](std::size_t i) {
    const Face& face = *faces[voters[i]];
    votes[i] = matcher.match(describe_face(face, capitals)).distance <
                       matcher.match(describe_face(face, small)).distance
                   ? 1
                   : 0;
  });
  // The library's own small caps vote at random, and one or two letters can mislead more faces.
  const float needed = telling.size() < 3 ? 0.7F : 0.4F;
  return std::ranges::count(votes, 1) > needed * votes.size();
}

std::unique_ptr<GeneratorInterface> generator_by_case(const DrawingContext& context,
                                                      const GeneratorFactory& make) {
  if (!are_small_capitals(context.samples, context.library)) return make(context);
  return std::make_unique<SmallCapitalsGenerator>(context, make);
}

}  // namespace fewfont
