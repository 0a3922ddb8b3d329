#include "input/handwriting/writing.h"

#include <format>
#include <numeric>

#include "core/text/unicode.h"
#include "input/handwriting/boxes.h"
#include "input/handwriting/doubts.h"
#include "input/handwriting/misread.h"
#include "input/handwriting/ruling.h"
#include "input/handwriting/segmentation.h"

namespace fewfont {
namespace {

constexpr std::size_t kFewestToTurn = 4;  // characters; fewer do not show which way is up
constexpr float kCostOfTurning = 1.05F;
constexpr float kCostOfDisagreeing = 1.3F;
constexpr std::size_t kDoubtedRun = 8;
constexpr float kMostDoubt = 0.38F;  // on average over such a run
constexpr int kMostDoubtedInRun = 4;

/// One way to read the page.
struct Attempt {
  std::shared_ptr<const Field> darkness;
  std::vector<Written> found;
  std::vector<std::string> notes;
  std::string objection;  // empty if it agrees with the text
  float misfit = 0;       // to the text, if it agrees
  float strangeness = 0;  // its misfit in any order

  /// One that looks much more like writing wins although it disagrees with the text: the other then
  /// agrees by chance.
  bool beats(const Attempt& other) const {
    if (objection.empty() && other.objection.empty()) return misfit < other.misfit;
    const auto cost = [](const Attempt& a) {
      return a.strangeness * (a.objection.empty() ? 1 : kCostOfDisagreeing);
    };
    return cost(*this) < cost(other);
  }

  std::vector<Outline> outlines() const {
    std::vector<Outline> result;
    for (const Written& written : found) result.push_back(written.outline);
    return result;
  }
};

float mean(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0F) / values.size();
}

Attempt in_boxes(std::span<const Cell> cells, std::u32string_view text,
                 const Exemplars& exemplars) {
  Attempt attempt;
  for (const Cell& cell : cells) {
    const std::size_t next = attempt.found.size();
    const bool is_speck = cell.is_dot && (next >= text.size() || !exemplars.is_small(text[next]));
    if (cell.ink.outline.empty() || is_speck) continue;
    attempt.found.push_back({cell.ink.outline, cell.place});
    if (cell.is_cut && next < text.size())
      attempt.notes.push_back(describe_character(text[next]) +
                              " runs over its box and is cut there");
  }
  return attempt;
}

Attempt in_rows(std::vector<InkGroup> groups, int quarters, std::u32string_view text,
                const Exemplars& exemplars) {
  for (InkGroup& group : groups) group = turned(std::move(group), quarters);
  const std::vector<Row> rows = find_rows(std::move(groups));
  std::vector<InkGroup> characters = segment_characters(rows, text, exemplars);
  Attempt attempt;
  if (characters.size() != text.size() && starts_with_heading(rows)) {
    characters = segment_characters(std::span(rows).subspan(1), text, exemplars);
    attempt.notes.emplace_back("the first row is set close, and was passed over as a heading");
  }
  for (const InkGroup& group : characters)
    attempt.found.push_back({group.outline, corners_of(turned(group, 4 - quarters).box)});
  return attempt;
}

std::string unlike_run(std::u32string_view text, std::size_t first, std::size_t count) {
  return std::format("characters {} to {} on the page do not look like \"{}\"", first + 1,
                     first + count, to_utf8(text.substr(first, count)));
}

/// Why the chosen attempt cannot stand, by the closer look that only it gets; empty if it can.
std::string objection(const std::vector<bool>& doubts, std::u32string_view text) {
  for (std::size_t first = 0; first < text.size(); ++first) {
    const std::size_t run = std::min(kDoubtedRun, text.size() - first);
    const auto start = doubts.begin() + static_cast<std::ptrdiff_t>(first);
    if (*start &&
        std::count(start, start + static_cast<std::ptrdiff_t>(run), true) > kMostDoubtedInRun)
      return unlike_run(text, first, run);
  }
  return {};
}

/// Why the attempt cannot stand; empty if it can.
std::string objection(const Attempt& attempt, std::u32string_view text,
                      const Exemplars& exemplars) {
  if (attempt.found.size() != text.size()) {
    return std::format("found {} character{} on the page, but the text has {}",
                       attempt.found.size(), attempt.found.size() == 1 ? "" : "s", text.size());
  }
  const std::vector<float> doubts = exemplars.doubts(attempt.outlines(), text);
  const std::size_t run = std::min(kDoubtedRun, text.size());
  for (std::size_t first = 0; first + run <= text.size(); ++first) {
    if (mean(std::span(doubts).subspan(first, run)) > kMostDoubt) {
      return unlike_run(text, first, run);
    }
  }
  return {};
}

Attempt best_way_up(std::shared_ptr<const Field> darkness, std::u32string_view text,
                    const Exemplars& exemplars, const auto& attempt_turned) {
  Attempt best;
  for (int quarters = 0; quarters < (text.size() < kFewestToTurn ? 1 : 4); ++quarters) {
    Attempt attempt = attempt_turned(quarters);
    attempt.objection = objection(attempt, text, exemplars);
    const std::vector<Outline> outlines = attempt.outlines();
    const float cost = quarters > 0 ? kCostOfTurning : 1;
    if (attempt.objection.empty()) attempt.misfit = cost * mean(exemplars.misfits(outlines, text));
    attempt.strangeness = cost * exemplars.misfit_in_any_order(outlines);
    if (quarters == 0 || attempt.beats(best)) best = std::move(attempt);
  }
  best.darkness = std::move(darkness);
  return best;
}

/// A solid disc far wider than the pen.
bool is_punched_hole(const InkGroup& group, const Pen& pen) {
  return group.outline.size() == 1 && group.size() > 4 * pen.width &&
         area(group.outline) > 0.67F * group.size() * group.size();
}

std::vector<InkGroup> marks_without_ruling(Field darkness, std::size_t characters) {
  // The fewer characters a page has, the longer a stroke may be.
  const float length = std::max(darkness.width, darkness.height) /
                       std::min(std::sqrt(static_cast<float>(characters)), 5.0F);
  constexpr int kLinesOfRuledPaper = 8;
  // Shorter stretches follow the lines of a page that does not lie flat.
  if (remove_ruling(darkness, static_cast<int>(length)) >= kLinesOfRuledPaper)
    remove_ruling(darkness, static_cast<int>(length / 2));
  const Pen pen = measure_pen({&darkness, 1});
  std::vector<InkGroup> groups = trace_ink_groups(darkness, pen, PageKind::kAny);
  std::erase_if(groups, [&](const InkGroup& group) { return is_punched_hole(group, pen); });
  return groups;
}

Attempt read_rows(const Field& sheet, std::u32string_view text, const Exemplars& exemplars) {
  const auto level =
      std::make_shared<const Field>(text.size() < kFewestToTurn ? sheet : levelled(sheet));
  std::vector<InkGroup> groups;
  try {
    groups = marks_without_ruling(*level, text.size());
  } catch (const Error& error) {
    return {level, {}, {}, error.what()};
  }
  return best_way_up(level, text, exemplars,
                     [&](int quarters) { return in_rows(groups, quarters, text, exemplars); });
}

/// In boxes or in rows, whichever agrees with the text.
Attempt read_sheet(Field darkness, std::u32string_view text, const Exemplars& exemplars) {
  const auto sheet = std::make_shared<const Field>(std::move(darkness));
  const std::vector<Cell> cells = find_boxes(*sheet);
  Attempt boxed = best_way_up(sheet, text, exemplars, [&](int quarters) {
    return in_boxes(in_reading_order(cells, quarters), text, exemplars);
  });
  // The squares of squared paper, and the insides of some characters, are boxes only by chance.
  const auto filled = std::ranges::count_if(
      cells, [](const Cell& cell) { return !cell.ink.outline.empty() && !cell.is_cut; });
  const bool is_form =
      filled >= 3 && 2 * filled > std::ssize(boxed.found) && 2 * filled > std::ssize(text);
  if (is_form && boxed.objection.empty()) return boxed;
  Attempt loose = read_rows(*sheet, text, exemplars);
  if (boxed.objection.empty() != loose.objection.empty())
    return boxed.objection.empty() ? boxed : loose;
  return (boxed.objection.empty() ? boxed.misfit < loose.misfit : is_form) ? boxed : loose;
}

}  // namespace

Reading best_of_each(std::span<const Glyph> written, const std::vector<bool>& doubts,
                     const Exemplars& exemplars) {
  std::vector<std::pair<bool, float>> costs;
  std::map<char32_t, std::size_t> best;
  for (std::size_t i = 0; i < written.size(); ++i) {
    costs.emplace_back(doubts[i], exemplars.misfit(written[i]));
    std::size_t& known = best.try_emplace(written[i].character, i).first->second;
    if (costs[i] < costs[known]) known = i;
  }
  Reading reading;
  std::u32string unlike;
  for (const auto& [character, i] : best) {
    reading.glyphs.push_back(written[i]);
    if (doubts[i]) unlike += character;
  }
  for (std::size_t i = 0; i < written.size(); ++i) {
    if (!doubts[i] && best[written[i].character] != i) reading.repeats.push_back(written[i]);
  }
  const Transform scaling = Transform::scaling(exemplars.usual_scale(reading.glyphs));
  for (std::vector<Glyph>* glyphs : {&reading.glyphs, &reading.repeats}) {
    for (Glyph& glyph : *glyphs) glyph.outline = transformed(std::move(glyph.outline), scaling);
  }
  note_doubts(unlike, reading.notes);
  return reading;
}

Reading read_writing(const Path& name, const Page& page, std::u32string text,
                     std::span<const Face> library, OnDoubt on_doubt) {
  std::erase_if(text, [](char32_t c) { return !has_ink(c); });
  const Exemplars exemplars(library, text);
  Attempt attempt = read_sheet(sheet_of(page), text, exemplars);
  if (!attempt.objection.empty()) {
    // The edge of a shadow may have been taken for the sheet's.
    if (Attempt whole = read_sheet(page.darkness, text, exemplars); whole.objection.empty())
      attempt = std::move(whole);
  }
  if (on_doubt == OnDoubt::kNote && attempt.found.size() == text.size()) attempt.objection.clear();
  std::vector<Glyph> written;
  std::vector<bool> doubts;
  if (attempt.objection.empty()) {
    for (std::size_t i = 0; i < text.size(); ++i)
      written.push_back({text[i], attempt.found[i].outline});
    doubts = doubted(written, library);
    if (on_doubt == OnDoubt::kRefuse) attempt.objection = objection(doubts, text);
  }
  if (!attempt.objection.empty()) {
    throw Misread(Error(name, attempt.objection),
                  numbered_picture(*attempt.darkness, attempt.found, text, library));
  }
  Reading reading = best_of_each(written, doubts, exemplars);
  std::ranges::move(attempt.notes, std::back_inserter(reading.notes));
  return reading;
}

}  // namespace fewfont
