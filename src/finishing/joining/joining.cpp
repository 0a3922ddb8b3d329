#include "finishing/joining/joining.h"

#include "core/font/unencoded.h"
#include "core/geometry/measures.h"
#include "core/text/letters.h"
#include "finishing/joining/joining_forms.h"
#include "finishing/joining/letter_shapes.h"
#include "finishing/spacing/kerning.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

// A script font's letter that touches a smaller share of the others is meant to stand apart.
constexpr float kLeastForSmall = 0.2F;
constexpr float kLeastForCapital = 0.5F;
constexpr std::size_t kFewestToMeasure = 3;

constexpr Links kPlain = {kLowLink, kLowLink};
constexpr Links kIsolated = {kNoLink, kNoLink};

/// A glyph's forms, without those that would repeat another.
struct Shapes {
  std::map<Links, LetterForm> forms;
  std::array<bool, 2> joins = {};

  Links nearest(Links links) const {
    if (!forms.contains({links[kEntry], kLowLink})) links[kEntry] = kLowLink;
    if (!forms.contains({kLowLink, links[kExit]})) links[kExit] = kLowLink;
    return links;
  }
};

Outline moved(Outline outline, Point by) {
  return transformed(std::move(outline), Transform::shifting(by));
}

/// The samples' small letters or, if those are too few, the drawn ones too.
std::vector<Glyph> models_among(const KeyGlyphs& keys, float added_room) {
  std::vector<Glyph> letters = small_letters(keys.samples);
  if (letters.size() < kFewestToMeasure) letters = small_letters(keys.alphabetic());
  for (Glyph& letter : letters) letter = without_room(std::move(letter), added_room);
  return letters;
}

class Joiner {
 public:
  Joiner(DraftFont& font, std::vector<Glyph> models, const JoinSettings& settings)
      : font_(font),
        settings_(settings),
        models_(std::move(models)),
        hand_(hand_of(models_, settings.samples == Joinedness::kTouching)) {}

  /// Returns the keys of the forms of each glyph that joins.
  std::vector<JoiningForms> join() {
    std::vector<char32_t> letters;
    for (const Glyph& glyph : font_.glyphs) {
      if (!font_.composites.contains(glyph.character) && can_join(glyph)) {
        letters.push_back(glyph.character);
        shapes_[glyph.character] = {};
      }
    }
    parallel_for(letters.size(), [&](std::size_t i) {
      shapes_.at(letters[i]) = shapes_of(*font_.find(letters[i]));
    });
    const std::vector<char32_t> accented = shape_composites();
    for (const char32_t key : letters) add_forms(key);
    for (const char32_t key : accented) add_forms(key);
    std::vector<JoiningForms> all;
    for (const auto& entry : added_) all.push_back(entry.second);
    return all;
  }

  /// As it stands beside a glyph that it does not join, which is where it is kerned.
  Glyph isolated(const Glyph& glyph) const {
    const auto shapes = shapes_.find(glyph.character);
    return shapes == shapes_.end()
               ? glyph
               : shapes->second.forms.at(shapes->second.nearest(kIsolated)).glyph;
  }

 private:
  std::array<char32_t, 2> letters_of(char32_t key) const {
    const auto found = font_.unencoded.find(key);
    if (found == font_.unencoded.end()) return {key, key};
    return {found->second.characters.front(), found->second.characters.back()};
  }

  bool can_join(const Glyph& glyph) const {
    return std::ranges::any_of(letters_of(glyph.character), is_joinable) &&
           area(glyph.outline) != 0 &&
           size_of(glyph.outline) <= kLargestLetter * hand_.ductus.x_height &&
           !is_own(glyph.character);
  }

  bool is_own(char32_t key) const {
    return settings_.own && std::ranges::binary_search(*settings_.own, key);
  }

  LetterBrief brief_of(const Glyph& glyph) const {
    const std::array<char32_t, 2> letters = letters_of(glyph.character);
    LetterBrief brief{.letters = letters,

                      .added_room = settings_.added_room,
                      .is_parted = !settings_.is_wanted};
    if (settings_.samples != Joinedness::kTouching || !font_.is_sample(letters[kEntry]))
      return brief;
    brief.is_spaced = true;
    const Glyph sample = without_room(*font_.find(letters[kExit]), settings_.added_room);
    const float share = touched_shares({&sample, 1}, models_.glyphs, hand_.ductus.x_height).front();
    const bool is_capital = kind_of(sample.character) == Kind::kCapital;
    brief.misses_others = share < (is_capital ? kLeastForCapital : kLeastForSmall);
    return brief;
  }

  Shapes shapes_of(const Glyph& glyph) const {
    const JoinedLetter letter(glyph, brief_of(glyph), hand_);
    if (!settings_.is_wanted) return {{{kPlain, letter.form(kIsolated)}}};
    Shapes shapes{{}, {letter.joins(kEntry), letter.joins(kExit)}};
    for (const Link entry : kLinks) {
      for (const Link exit : kLinks) {
        const Links links = {entry, exit};
        const bool is_needed = links == kPlain || !settings_.own;
        if (is_needed && letter.has(kEntry, entry) && letter.has(kExit, exit))
          shapes.forms[links] = letter.form(links);
      }
    }
    return shapes;
  }

  /// An accented letter has a form for each of its base's. Returns their keys.
  std::vector<char32_t> shape_composites() {
    std::vector<char32_t> keys;
    std::vector<char32_t> parted;
    for (const auto& [key, components] : font_.composites) {
      const auto base = shapes_.find(components.front().character);
      if (base == shapes_.end()) continue;
      Shapes shapes = base->second;
      // A Greek letter that looks like a Latin one does not join.
      if (!is_joinable(letters_of(key)[kEntry])) {
        shapes = {{{kPlain, shapes.forms.at(shapes.nearest(kIsolated))}}};
        parted.push_back(key);
      }
      for (auto& [links, form] : shapes.forms) {
        form.glyph.character = key;
        for (const auto& [mark, offset] : std::span(components).subspan(1)) {
          std::ranges::move(moved(font_.find(mark)->outline, offset + Point{form.shift, 0}),
                            std::back_inserter(form.glyph.outline));
        }
      }
      shapes_[key] = std::move(shapes);
      keys.push_back(key);
    }
    for (const char32_t key : parted) font_.composites.erase(key);
    return keys;
  }

  void add_forms(char32_t key) {
    const Shapes& shapes = shapes_.at(key);
    std::map<Links, char32_t> keys;
    for (const auto& [links, form] : shapes.forms) {
      keys[links] = links == kPlain ? key : add_alternate(font_, key, form.glyph, suffix_of(links));
      if (font_.composites.contains(key)) font_.composites[keys[links]] = font_.composites.at(key);
    }
    for (const auto& [links, form] : shapes.forms) move_attachments(keys[links], links, form.shift);
    *std::ranges::lower_bound(font_.glyphs, key, {}, &Glyph::character) =
        shapes.forms.at(kPlain).glyph;
    JoiningForms& forms = added_[key] = {{}, shapes.joins};
    for (const Link entry : kLinks) {
      for (const Link exit : kLinks)
        forms.keys[entry][exit] = keys.at(shapes.nearest({entry, exit}));
    }
  }

  void move_attachments(char32_t key, Links links, float shift) {
    if (font_.anchors.contains(key)) {
      for (Anchor& anchor : font_.anchors.at(key)) anchor.at.x += shift;
    }
    if (!font_.composites.contains(key)) return;
    std::vector<Component>& components = font_.composites.at(key);
    char32_t& base = components.front().character;
    base = added_.at(base).keys[links[kEntry]][links[kExit]];
    for (Component& mark : std::span(components).subspan(1)) mark.offset.x += shift;
  }

  DraftFont& font_;
  const JoinSettings& settings_;
  StrokedLetters models_;
  JoinedHand hand_;
  std::map<char32_t, Shapes> shapes_;
  std::map<char32_t, JoiningForms> added_;
};

}  // namespace

void join_letters(DraftFont& font, const KeyGlyphs& keys, const JoinSettings& settings) {
  if (!settings.changes_letters()) return;
  std::vector<Glyph> models = models_among(keys, settings.added_room);
  if (models.empty()) return;
  Joiner joiner(font, std::move(models), settings);
  const std::vector<JoiningForms> forms = joiner.join();
  std::ranges::move(joining_substitutions(forms), std::back_inserter(font.substitutions));
  std::vector<Glyph> isolated;
  for (const Glyph& glyph : font.encoded()) isolated.push_back(joiner.isolated(glyph));
  font.kerning =
      joined_kerning(kerning_of(isolated, keys.alphabetic(), font.units_per_em), font, forms);
}

}  // namespace fewfont
