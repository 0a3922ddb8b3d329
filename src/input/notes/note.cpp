#include "input/notes/note.h"

#include <format>

#include "core/font/lettering.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/misread.h"
#include "input/notes/selection.h"
#include "input/notes/writing_metrics.h"

namespace fewfont {
namespace {

/// Of the text's characters, those that must be recognised. Chance gives a few in a hundred.
constexpr float kLeastRecognised = 0.3F;
/// With fewer, the page may have been cut off at the edge of a shadow.
constexpr float kUsuallyRecognised = 0.6F;

struct Attempt {
  UprightPage page;
  Finds finds = {};
  std::size_t recognised = 0;
};

Attempt attempt_on(Field sheet, const Transcript& text, std::span<const Face> library,
                   const Segmenter& segmenter) {
  Attempt attempt{upright_page(std::move(sheet), segmenter)};
  const UprightPage& page = attempt.page;
  const std::vector<Fragment> fragments = fragments_of(page.votes);
  attempt.finds = finds_of(page.votes, page.size_of_votes(), fragments,
                           align(fragments, text, segmenter, library), text);
  attempt.recognised = std::ranges::count_if(attempt.finds.all, [](const Find& find) {
    return find.log_probability > -2.8F && find.context > -3.5F;
  });
  return attempt;
}

/// What was taken is coloured, and has its character below it.
AnnotatedPicture found_picture(const Attempt& attempt, std::span<const Cutout> taken,
                               std::span<const Face> library) {
  constexpr std::array<Colour, 2> kColours = {{{0.85F, 0.1F, 0.1F}, {0.05F, 0.35F, 0.9F}}};
  AnnotatedPicture picture = picture_of_page(attempt.page.darkness);
  picture.scale /= attempt.page.zoom;
  for (const Cutout& cutout : taken) {
    const Find& find = attempt.finds.all[cutout.find];
    const Colour colour = kColours[cutout.find % kColours.size()];
    const float em = (script_of(find.character) == kLatin ? 0.75F : 0.9F) * kLetterSize;
    const float below = std::min(find.box.bottom, find.centre.y - kLetterSize / 2) - em;
    picture.annotations.push_back({cutout.outline, colour, 0.06F * kLetterSize});
    picture.annotations.push_back(
        {lettering(library, {&find.character, 1}, {find.centre.x - em / 3, below}, em), colour});
  }
  return picture;
}

}  // namespace

bool is_prose(std::u32string_view text) {
  const Transcript said(text);
  const std::size_t count = said.characters.size();
  const std::size_t words = std::ranges::count(said.starts_word, true);
  return words >= 3 && 2 * count > 3 * words && 20 * distinct(said.characters).size() <= 17 * count;
}

Reading read_note(const Path& name, const Page& page, std::u32string_view text,
                  std::span<const Face> library, const Segmenter& segmenter) {
  const Transcript said(text);
  const float count = said.characters.size();
  Attempt attempt = attempt_on(sheet_of(page), said, library, segmenter);
  if (attempt.recognised < kUsuallyRecognised * count) {
    Attempt whole = attempt_on(page.darkness, said, library, segmenter);
    if (whole.recognised > attempt.recognised) attempt = std::move(whole);
  }
  const std::vector<Cutout> taken =
      selected(cutouts_of(attempt.page, attempt.finds, library), attempt.finds.all);
  AnnotatedPicture picture = found_picture(attempt, taken, library);
  if (taken.empty() || attempt.recognised < kLeastRecognised * count) {
    throw Misread(
        Error(name, std::format("only {} of the text's {} characters were found on the page",
                                attempt.recognised, said.characters.size())),
        std::move(picture));
  }

  const WritingMetrics metrics(attempt.finds.all, library);
  Reading reading{{}, {}};
  reading.writing = metrics.writing();
  for (const Cutout& cutout : taken) {
    Glyph glyph = metrics.placed(attempt.finds.all[cutout.find], cutout.outline);
    const bool is_repeat =
        !reading.glyphs.empty() && reading.glyphs.back().character == glyph.character;
    (is_repeat ? reading.repeats : reading.glyphs).push_back(std::move(glyph));
  }
  std::u32string left_out;
  std::ranges::set_difference(distinct(said.characters), characters_of(reading.glyphs),
                              std::back_inserter(left_out));
  if (!left_out.empty())
    reading.notes.push_back("no clean copy of these was found, so they are generated: " +
                            describe_characters(left_out));
  reading.found = std::make_shared<AnnotatedPicture>(std::move(picture));
  return reading;
}

}  // namespace fewfont
