// The actions that make fonts, glyphs and templates.
#include "core/text/charsets.h"
#include "input/template/characters.h"
#include "input/template/printing.h"
#include "studio/review.h"
#include "studio/routes/actions.h"

namespace fewfont {
namespace {

constexpr std::size_t kGlyphsPerPage = 30;
constexpr std::size_t kLongestPreview = 8000;

std::u32string characters_from(const Json& text) {
  std::u32string characters = from_utf8(text.get<std::string>());
  if (characters.size() > kLongestPreview) throw Error("the text is too long");
  std::erase_if(characters, [](char32_t c) { return !has_ink(c); });
  return distinct(std::move(characters));
}

/// The page has a text of its own until the person types one, and sends what it shows.
Reply with_typeface(const Call& call,
                    const std::function<Reply(Typeface&, const GenerateOptions&)>& work) {
  Reply result;
  call.project()->with_typeface(call.progress, [&](Typeface& typeface, const Project& project) {
    GenerateOptions options = download_options(project);
    options.extra += characters_from(call.given.value("text", ""));
    result = work(typeface, options);
  });
  return result;
}

std::string lacking(const DraftFont& font, std::u32string characters) {
  std::erase_if(characters, [&](char32_t c) { return font.find(c) != nullptr; });
  return to_utf8(characters);
}

}  // namespace

Reply actions::preview(const Call& call) {
  return with_typeface(call, [&](Typeface& typeface, const GenerateOptions& options) {
    const std::u32string characters = characters_from(call.given.at("text"));
    const DraftFont font =
        preview_font(call.given.value("rough", false) ? typeface.rough() : typeface, characters,
                     options, call.progress);
    Json json = {{"missing", lacking(font, characters)}, {"extends", nullptr}};
    if (is_extended(typeface.samples(), options, FontFormat::kTrueType))
      json["extends"] = typeface.samples().font->family;
    return reply(json, to_bytes(font, FontFormat::kTrueType));
  });
}

Reply actions::glyphs(const Call& call) {
  return with_typeface(call, [&](Typeface& typeface, const GenerateOptions& options) {
    std::u32string shown = characters_from(call.given.at("find"));
    Survey all;
    if (shown.empty()) {
      all = survey(typeface, options, characters_from(call.given.at("text")), call.progress);
      shown = all.ranked;
    }
    const std::size_t pages =
        std::max<std::size_t>(1, (shown.size() + kGlyphsPerPage - 1) / kGlyphsPerPage);
    const std::size_t page = std::min(call.given.at("page").get<std::size_t>(), pages - 1);
    shown = shown.substr(page * kGlyphsPerPage, kGlyphsPerPage);
    const DraftFont font = preview_font(typeface, shown, options, call.progress);
    Json tiles = Json::array();
    for (const char32_t c : shown) {
      if (font.find(c) == nullptr) continue;
      Json& added = tiles.emplace_back(tile(*font.find(c), font.units_per_em));
      if (font.certainty.contains(c)) added["certainty"] = font.certainty.at(c);
    }
    return reply({{"glyphs", tiles},
                  {"missing", lacking(font, shown)},
                  {"page", page},
                  {"pages", pages},
                  {"done", all.ranked.size()},
                  {"total", all.total}});
  });
}

Reply actions::offer(const Call& call) {
  const char32_t character = character_from(call.given.at("character"));
  return with_typeface(call, [&](Typeface& typeface, const GenerateOptions& options) {
    Json tiles = Json::array();
    for (const auto& [content, outline] : alternatives(typeface, options, character, call.progress))
      tiles.emplace_back(tile({character, outline}, kDrawingEm))["content"] = content;
    return reply({{"glyphs", tiles}});
  });
}

Reply actions::download(const Call& call) {
  const FontFormat format = format_of("font." + call.given.at("format").get<std::string>());
  if (format == FontFormat::kUfoFolder) throw Error("a folder cannot be downloaded; ask for ufoz");
  call.meter.total = 0;
  const auto progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
    call.meter.done = done;
    call.meter.total = total;
    call.progress(stage, done, total);
  };
  return with_typeface(call, [&](Typeface& typeface, GenerateOptions options) {
    const std::string& source = typeface.samples().font->family;
    // As a source, an extended font is still that font.
    if (is_extended(typeface.samples(), options, FontFormat::kTrueType) && !source.empty())
      options.default_family = source;
    options.fallback = call.given.value("fallback", false);
    const FinishedFont font = make_font(typeface, options, format, progress);
    std::u32string missing = distinct(options.extra);
    std::erase_if(missing, [&](char32_t c) { return !has_ink(c) || typeface.can_have(c); });
    return reply(
        {{"family", font.draft.family}, {"notes", font.notes}, {"missing", to_utf8(missing)}},
        font.bytes);
  });
}

Reply actions::progress(const Call& call) {
  return reply({{"done", call.meter.done.load()}, {"total", call.meter.total.load()}});
}

Reply actions::sheet(const Call& call) {
  const std::vector<std::u32string> pages = with_repeats(
      template_pages(call.given.at("charsets").get<std::vector<std::string>>(), U"",
                     std::clamp<std::size_t>(call.given.value("pages", 1), 1, kMostTemplatePages)),
      std::clamp<std::size_t>(call.given.value("repeats", 1), 1, kMostTemplateRepeats));
  const Point paper = call.given.at("paper") == "letter" ? kLetter : kA4;
  return reply(Json::object(), template_pdf(pages, paper, call.library));
}

}  // namespace fewfont
