#include "finishing/joining/joined_letter.h"

#include "core/text/letters.h"
#include "core/tracing/trace.h"
#include "finishing/joining/letter_shapes.h"
#include "finishing/joining/redrawing.h"

namespace fewfont {
namespace {

// Lengths are in x-heights. The first two are where a new exit leaves the body.
constexpr float kLowRoot = 0.1F;
constexpr float kHighRoot = 0.85F;
constexpr float kHighGap = 0.75F;  // of the usual one, before a body
constexpr float kFlick = 0.25F;    // what is left of a stub at a word's end
constexpr float kLeadIn = 0.8F;    // a cursive r or s is not known without it
constexpr float kParting = 0.05F;  // more bearing, for letters that are to stand apart
constexpr float kUnseen = 0.06F;   // a length that makes no difference
/// By how many radians a stroke may miss the join's direction: unseen where it goes on in another,
/// and more where it ends in the next letter's body.
constexpr float kLeeway = 0.2F;
constexpr float kLandingLeeway = 0.6F;

/// A stroke that ends just where its neighbour starts may part from it when glyphs are set on
/// whole pixels.
void add_overlap(Connector& connector, const Join& join) {
  if (connector.stroke.empty()) return;
  const CentrePoint tip = connector.stroke.back();
  connector.stroke.push_back({tip.at + join.direction * (join.radius / 2), tip.depth});
}

/// An entry that stays low, as an e's does, would have to be given up for a high join. The letter
/// before comes down to it instead.
bool takes(const Join& high, const LetterSide& entry) {
  return entry.stub.empty() ||
         seen_from(kEntry, entry.stub[entry.lowest].at).y > high.height - 2 * kUnseen;
}

}  // namespace

Glyph without_room(Glyph glyph, float added_room) {
  return {glyph.character,
          transformed(std::move(glyph.outline), Transform::shifting({-added_room / 2, 0})),
          glyph.advance - added_room};
}

JoinedLetter::JoinedLetter(Glyph glyph, const LetterBrief& brief, const JoinedHand& hand)
    : glyph_(without_room(std::move(glyph), brief.added_room)),
      half_room_(brief.added_room / 2),
      hand_(&hand),
      ink_(without_overlaps(glyph_.outline)),
      strokes_(with_sides(strokes_of(ink_, hand.ductus.x_height), brief.letters, hand.ductus)) {
  for (const Flank flank : kFlanks) plan(flank, brief);
}

bool JoinedLetter::meets(Flank flank) const {
  const float size = hand_->ductus.x_height;
  const Join& join = hand_->low;
  const Point at = Point{hand_->origin + hand_->ductus.slant * join.height, join.height} * size +
                   Point{flank == kExit ? glyph_.advance : 0, 0};
  return clearance_of(glyph_, size).of({at}, {}) <
         (flank == kExit ? 0.2F : 0.4F) * join.radius * size;
}

void JoinedLetter::plan(Flank flank, const LetterBrief& brief) {
  const JoinedHand& hand = *hand_;
  const LetterSide& side = strokes_.sides[flank];
  const char32_t letter = joins_like(brief.letters[flank]);
  const bool is_capital = kind_of(letter) == Kind::kCapital;
  const bool is_free = !brief.is_spaced;
  const float room = flank == kExit ? brief.added_room / hand.ductus.x_height : 0;
  const float own_end = spaced_end(glyph_, flank, hand);
  auto& connectors = connectors_[flank];

  const Connector unchanged{.end = own_end + room};
  connectors[kLowLink] = unchanged;
  const bool can_join = is_capital ? flank == kExit && side.rise() > kUnseen : !side.body.empty();
  const bool reaches =
      !side.stub.empty() && hand.ductus.upright(side.stub.back().at) > own_end - kUnseen;
  const bool is_apart = flank == kExit && brief.misses_others && (is_capital || !reaches);
  joins_[flank] = can_join && !is_apart && is_joinable(brief.letters[flank]);
  if (!joins_[flank]) return;

  const float gap = (side.stub.empty() ? hand.bare_gaps : hand.stubbed_gaps)[flank] *
                    (side.is_high && !hand.has_entries ? kHighGap : 1);
  Course course{.end = (is_free ? side.edge + gap : own_end) + room, .root = {}};
  if (is_capital && is_free) course.end = hand.ductus.upright(side.stub.back().at) + room;
  if (flank == kExit) course.root = side.is_high ? kHighRoot : kLowRoot;
  course.leeway = flank == kExit && !hand.has_entries ? kLandingLeeway : kLeeway;
  const auto connect = [&](const Join& join) {
    Connector connector = connector_to(join.seen_from(flank), side, course, hand.ductus);
    if (flank == kEntry) add_overlap(connector, join);
    return connector;
  };
  const bool stays = !is_free && room == 0 && meets(flank);
  if (!stays) connectors[kLowLink] = connect(hand.low);
  if (hand.high && (flank == kEntry ? takes(*hand.high, side) : side.is_high && !stays))
    connectors[kHighLink] = connect(*hand.high);

  const bool has_lead_in = flank == kEntry && is_among(letter, U"rs");
  Connector open = word_end(side, has_lead_in ? kLeadIn : kFlick, hand.low.radius, hand.ductus);
  open.end += std::max(room, 0.0F) + (brief.is_parted ? kParting : 0);
  if (open.trimmed * kStrokeStep < kUnseen) open.trimmed = 0;
  if (is_capital) open = unchanged;
  // A body that stands on the join would run into a neighbour that does not join it.
  const bool overhangs = is_free && !is_capital && connectors[kLowLink]->end < side.edge;
  if (brief.is_parted || overhangs || open.changes_ink() || connectors[kLowLink]->changes_ink())
    connectors[kNoLink] = open;
}

LetterForm JoinedLetter::form(Links links) const {
  std::array<Connector, 2> chosen;
  for (const Flank flank : kFlanks)
    chosen[flank] = *connectors_[flank][has(flank, links[flank]) ? links[flank] : kLowLink];
  const float size = hand_->ductus.x_height;
  const auto change = [&](Flank flank) {
    return (chosen[flank].end - spaced_end(glyph_, flank, *hand_)) * size;
  };
  const float shift = std::round(change(kEntry) - half_room_) + half_room_;
  const bool is_redrawn = std::ranges::any_of(chosen, &Connector::changes_ink);
  return {{glyph_.character,
           transformed(is_redrawn ? redrawn(ink_, strokes_, chosen, size) : glyph_.outline,
                       Transform::shifting({shift, 0})),
           std::max(std::round(glyph_.advance + shift + change(kExit)), 1.0F)},
          shift - half_room_};
}

}  // namespace fewfont
