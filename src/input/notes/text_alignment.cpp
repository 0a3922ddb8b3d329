#include "input/notes/text_alignment.h"

#include <map>
#include <numeric>

#include "core/base/median.h"
#include "core/base/spread.h"
#include "core/font/lettering.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

// Scores are natural logarithms of odds.
constexpr float kBestMatch = 3;
constexpr float kWorstMatch = -2.6F;
constexpr float kMissingCharacter = -3;
constexpr float kStrayFragment = -3;
constexpr float kFragmentOfStrayWord = -0.6F;
constexpr float kJump = -13;
constexpr float kPrinted = -1.5F;
constexpr float kPerSizeApart = -2.5F;  // of merged fragments, on average from their centre
constexpr float kGapWithinWord = -2;
constexpr float kNoGapBetweenWords = -4;
constexpr float kPerSquaredLogWidth = -3;  // against the width in print

constexpr std::size_t kMostMerged = 8;
constexpr std::size_t kRivalsOfScript = 120;

/// How much less likely than a letter the character is to be guessed by chance.
float log_surprise(char32_t character) {
  return script_of(character) != kLatin && is_typical(character) ? 1.8F : 0;
}

/// What else the ink might be. Without rivals a short text would be found anywhere.
std::u32string rivals_of(std::u32string_view characters, std::span<const Face> library) {
  std::u32string rivals = charset("ascii");
  const Script script = main_script(characters);
  if (script != kLatin) {
    std::u32string all = charset(script == kHangul ? "hangul-2350" : "gb2312");
    std::erase_if(all, [&](char32_t c) { return script_of(c) != script || !is_typical(c); });
    for (const std::size_t i : spread(all.size(), kRivalsOfScript)) rivals += all[i];
  }
  std::erase_if(rivals, [&](char32_t c) { return !has_ink(c) || !any_has(library, c); });
  return rivals;
}

/// For each fragment, the log probability of each candidate.
std::vector<std::vector<float>> log_probabilities(std::span<const Fragment> fragments,
                                                  std::span<const Embedding> candidates) {
  std::vector<std::vector<float>> all(fragments.size());
  parallel_for(fragments.size(), [&](std::size_t i) {
    const Embedding& own = fragments[i].embedding;
    std::vector<float>& logits = all[i];
    for (const Embedding& candidate : candidates)
      logits.push_back(std::transform_reduce(own.begin(), own.end(), candidate.begin(), 0.0F));
    const float greatest = std::ranges::max(logits);
    float sum = 0;
    for (const float logit : logits) sum += std::exp(logit - greatest);
    for (float& logit : logits) logit -= greatest + std::log(sum);
  });
  return all;
}

/// Narrow characters differ by a factor that means little, so a margin is added.
float log_width(float pixels) {
  return std::log(pixels + 0.6F * kLetterSize);
}

float usual_log_width(char32_t character, std::span<const Face> library) {
  const float em = (script_of(character) == kLatin ? 2.1F : 2.3F) * kLetterSize;
  const Box box = bounds(lettering(library, {&character, 1}, {}, em));
  return log_width(box.empty() ? kLetterSize : box.width());
}

/// Some fragments in a row, taken as one character.
struct Merged {
  std::vector<float> log_probabilities;
  float bonus = 0;  // whatever the character
  float log_width = 0;
};

Merged merged(std::span<const Fragment> fragments, std::span<const std::vector<float>> each) {
  float pixels = 0;
  float moment = 0;
  Box body;
  for (const Fragment& fragment : fragments) {
    for (const float x : {fragment.body.left, fragment.body.right}) body.include({x, 0});
    pixels += fragment.pixels.size();
    moment += fragment.pixels.size() * fragment.centre.x;
  }
  Merged all{std::vector<float>(each.front().size()), 0, log_width(body.width())};
  for (std::size_t i = 0; i < fragments.size(); ++i) {
    const float share = fragments[i].pixels.size() / pixels;
    all.bonus +=
        share * (kPrinted * fragments[i].print +
                 kPerSizeApart * std::abs(fragments[i].centre.x - moment / pixels) / kLetterSize);
    for (std::size_t c = 0; c < each[i].size(); ++c) all.log_probabilities[c] += share * each[i][c];
  }
  return all;
}

enum class Gap : std::uint8_t { kNone, kNarrow, kWide, kNewLine };

struct Gaps {
  explicit Gaps(std::span<const Fragment> fragments) {
    std::vector<float> widths(fragments.size());
    for (std::size_t i = 1; i < fragments.size(); ++i)
      widths[i] = fragments[i].body.left - fragments[i - 1].body.right;
    const float usual = std::max(median(widths), 0.0F);
    are_apart = usual > 0.4F * kLetterSize;
    for (std::size_t i = 0; i < fragments.size(); ++i) {
      before.push_back(i == 0 || fragments[i].line != fragments[i - 1].line ? Gap::kNewLine
                       : widths[i] > usual + 0.55F * kLetterSize            ? Gap::kWide
                       : widths[i] > 0.1F * kLetterSize                     ? Gap::kNarrow
                                                                            : Gap::kNone);
    }
    before.push_back(Gap::kNewLine);
  }

  /// For a character that starts with the fragment.
  float score(std::size_t fragment, bool starts_word) const {
    if (starts_word || are_apart) return before[fragment] == Gap::kNone ? kNoGapBetweenWords : 0;
    return before[fragment] == Gap::kWide ? kGapWithinWord : 0;
  }

  std::vector<Gap> before;  // each fragment, and the end
  bool are_apart;           // as on a sheet of single characters
};

/// The best pairings of the first so many fragments with the first so many characters.
class Table {
 public:
  /// How a cell was reached; 1 and more are matches of so many fragments.
  enum Move : std::int8_t { kSkipWord = -3, kSkipCharacter, kJumpInText, kSkipFragment };

  Table(std::size_t fragments, std::size_t characters)
      : columns_(characters + 1),
        moves_((fragments + 1) * columns_, kSkipFragment),
        best_columns_(1),
        rows_(kMostMerged + 1, std::vector<float>(columns_, kJump / 3)) {
    rows_[0][0] = 0;
  }

  /// The scores of the row that has so many fragments fewer than the present one.
  const std::vector<float>& row(std::size_t back) const { return rows_[back]; }

  void start_row(float score_of_skipping) {
    std::ranges::rotate(rows_, rows_.end() - 1);
    std::ranges::transform(rows_[1], rows_[0].begin(),
                           [&](float score) { return score + score_of_skipping; });
  }

  void offer(std::size_t column, float score, int move) {
    if (score <= rows_[0][column]) return;
    rows_[0][column] = score;
    moves_[best_columns_.size() * columns_ + column] = static_cast<std::int8_t>(move);
  }

  void finish_row() {
    const std::vector<float>& row = rows_[0];
    for (std::size_t column = 1; column < columns_; ++column)
      offer(column, row[column - 1] + kMissingCharacter, kSkipCharacter);
    const auto best = std::ranges::max_element(row);
    for (std::size_t column = 0; column < columns_; ++column)
      offer(column, *best + kJump, kJumpInText);
    best_columns_.push_back(best - row.begin());
  }

  std::vector<Match> best_path(std::span<const Gap> gaps) const {
    std::vector<Match> matches;
    std::size_t column = best_columns_.back();
    for (std::size_t used = best_columns_.size() - 1; used > 0;) {
      switch (const std::int8_t move = moves_[used * columns_ + column]) {
        case kSkipCharacter:
          --column;
          break;
        case kJumpInText:
          column = best_columns_[used];
          break;
        case kSkipFragment:
        case kSkipWord:
          --used;
          while (move == kSkipWord && gaps[used] < Gap::kWide) --used;
          break;
        default:
          used -= move;
          matches.push_back({--column, used, static_cast<std::size_t>(move), 0});
      }
    }
    std::ranges::reverse(matches);
    return matches;
  }

 private:
  std::size_t columns_;
  std::vector<std::int8_t> moves_;
  std::vector<std::size_t> best_columns_;  // of each finished row
  std::vector<std::vector<float>> rows_;   // the last few, the latest first
};

/// A form may have its text in print above the writing. Of the matches of one character of the
/// text, that in the line which looks least printed is kept.
std::vector<Match> without_printed_twins(std::vector<Match> matches,
                                         std::span<const Fragment> fragments) {
  std::vector<std::vector<float>> by_line(fragments.back().line + 1);
  for (const Fragment& fragment : fragments) by_line[fragment.line].push_back(fragment.print);
  std::vector<float> prints;
  for (const std::vector<float>& line : by_line)
    prints.push_back(std::reduce(line.begin(), line.end()) / line.size());
  std::map<std::size_t, std::size_t> best;  // the first fragment, by the place in the text
  for (const Match& match : matches) {
    std::size_t& known = best.try_emplace(match.place, match.first).first->second;
    if (prints[fragments[match.first].line] < prints[fragments[known].line]) known = match.first;
  }
  std::erase_if(matches, [&](const Match& match) {
    return fragments[match.first].line != fragments[best[match.place]].line;
  });
  return matches;
}

}  // namespace

Transcript::Transcript(std::u32string_view text) {
  bool is_first = true;
  for (const char32_t c : text) {
    if (has_ink(c)) {
      characters += c;
      starts_word.push_back(is_first);
    }
    is_first = !has_ink(c);
  }
}

std::vector<Match> align(std::span<const Fragment> fragments, const Transcript& text,
                         const Segmenter& segmenter, std::span<const Face> library) {
  if (fragments.empty()) return {};
  const std::u32string candidates = distinct(text.characters + rivals_of(text.characters, library));
  std::vector<std::size_t> candidate_at;
  for (const char32_t c : text.characters)
    candidate_at.push_back(std::ranges::lower_bound(candidates, c) - candidates.begin());
  const std::vector<std::vector<float>> each =
      log_probabilities(fragments, segmenter.embeddings(library, candidates));
  const auto merged_at = [&](std::size_t first, std::size_t count) {
    return merged(fragments.subspan(first, count), std::span(each).subspan(first, count));
  };
  std::vector<float> log_widths;
  for (const char32_t c : candidates) log_widths.push_back(usual_log_width(c, library));
  const Gaps gaps(fragments);
  std::vector<float> areas;
  for (const Fragment& fragment : fragments) areas.push_back(fragment.pixels.size());
  const float usual_area = median(areas);

  Table table(fragments.size(), text.characters.size());
  std::vector<float> without_word = table.row(0);  // if the present word were skipped whole
  for (std::size_t used = 1; used <= fragments.size(); ++used) {
    table.start_row(kStrayFragment * std::min(areas[used - 1] / usual_area, 1.0F));
    for (std::size_t count = 1; count <= std::min(kMostMerged, used); ++count) {
      const std::size_t first = used - count;
      const Merged ink = merged_at(first, count);
      for (std::size_t place = 0; place < candidate_at.size(); ++place) {
        const float misfit = ink.log_width - log_widths[candidate_at[place]];
        const float look = kBestMatch + log_surprise(text.characters[place]) +
                           ink.log_probabilities[candidate_at[place]] +
                           kPerSquaredLogWidth * misfit * misfit;
        table.offer(place + 1,
                    table.row(count)[place] + std::max(look, kWorstMatch) + ink.bonus +
                        gaps.score(first, text.starts_word[place]),
                    static_cast<int>(count));
      }
      if (gaps.before[first] >= Gap::kWide) break;
    }
    const bool ends_word = gaps.before[used] >= Gap::kWide;
    for (std::size_t column = 0; column < without_word.size(); ++column) {
      without_word[column] += kFragmentOfStrayWord;
      if (ends_word) table.offer(column, without_word[column], Table::kSkipWord);
    }
    table.finish_row();
    if (ends_word) without_word = table.row(0);
  }
  std::vector<Match> matches = without_printed_twins(table.best_path(gaps.before), fragments);
  for (Match& match : matches)
    match.log_probability =
        merged_at(match.first, match.count).log_probabilities[candidate_at[match.place]] +
        log_surprise(text.characters[match.place]);
  return matches;
}

}  // namespace fewfont
