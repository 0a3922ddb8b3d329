#include "studio/routes.h"

#include <ranges>

#include "core/geometry/svg_path.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/handwriting/misread.h"
#include "input/template/characters.h"
#include "input/template/printing.h"
#include "platform/desktop.h"
#include "studio/project_json.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostShownSamples = 300;
constexpr std::size_t kGlyphsPerPage = 30;
constexpr std::size_t kLongestPreview = 8000;

struct Call {
  OpenProject& open_project;
  const Request& request;
  const Json& given;
  const Progress& progress;
  Routes::Meter& meter;
};

Reply json_reply(const Json& body, int status = 200) {
  return {status, "application/json", body.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

std::u32string characters_from(const Json& text) {
  std::u32string characters = from_utf8(text.get<std::string>());
  if (characters.size() > kLongestPreview) throw Error("the text is too long");
  std::erase_if(characters, [](char32_t c) { return !has_ink(c); });
  return distinct(std::move(characters));
}

/// A glyph as the drawing pad has it: centred on x = 0, in the pad's em.
Json tile(const Glyph& glyph, float units_per_em) {
  const Transform to_pad = Transform::shifting({-bounds(glyph.outline).centre().x, 0})
                               .then(Transform::scaling(kDrawingEm / units_per_em));
  return {{"character", as_text(glyph.character)},
          {"path", svg_path(transformed(glyph.outline, to_pad))}};
}

/// The template's characters, with capitals and the others in turns so that the first few vary.
std::string suggestions(const std::string& charset_name) {
  std::u32string capitals = template_characters({&charset_name, 1});
  const auto others =
      std::ranges::stable_partition(capitals, [](char32_t c) { return c >= 'A' && c <= 'Z'; });
  std::u32string mixed(others.begin(), others.end());
  capitals.erase(others.begin(), others.end());
  for (std::size_t i = 0; i < capitals.size(); ++i)
    mixed.insert(std::min(2 * i, mixed.size()), 1, capitals[i]);
  return to_utf8(mixed);
}

/// The pen that would match the samples' strokes.
float matching_pen(const Samples& samples) {
  if (samples.glyphs.empty()) return Drawing{}.pen;
  Outline all;
  for (const Glyph& glyph : samples.glyphs | std::views::take(kMostShownSamples))
    all.insert(all.end(), glyph.outline.begin(), glyph.outline.end());
  // A stroke's ends add to its perimeter, so the measure falls short of the pen.
  constexpr float kEnds = 1.08F;
  return kEnds * stroke_width(all) * kDrawingEm / samples.font->units_per_em;
}

Reply project(const Call& call) {
  const auto [state, samples] = call.open_project.state();
  Json tiles = Json::array();
  for (const Glyph& glyph : samples->glyphs) {
    if (tiles.size() < kMostShownSamples || state.drawings.contains(glyph.character))
      tiles.push_back(tile(glyph, samples->font->units_per_em));
  }
  return json_reply({{"samples", tiles},
                     {"sampleCount", samples->glyphs.size()},
                     {"drawings", drawings_json(state)},
                     {"extendable", is_extended(*samples, {}, FontFormat::kTrueType)},
                     {"pen", matching_pen(*samples)},
                     {"settings", settings_json(state)},
                     {"notes", samples->notes}});
}

Reply about(const Call& call) {
  Json sliders = Json::array();
  for (const Slider& slider : kSliders) {
    sliders.push_back({{"name", slider.name},
                       {"least", slider.least},
                       {"most", slider.most},
                       {"usual", Styling{}.*slider.value}});
  }
  Json charsets = Json::array();
  for (const std::string& name : charset_names()) {
    charsets.push_back(
        {{"name", name}, {"size", charset(name).size()}, {"suggestions", suggestions(name)}});
  }
  return json_reply({{"folder", call.open_project.folder()},
                     {"sliders", sliders},
                     {"charsets", charsets},
                     {"largestUpload", kLargestUpload},
                     {"mostFiles", kMostUploadedFiles}});
}

Reply edited(const Call& call, const std::function<void(Project&)>& edit) {
  call.open_project.edit_samples(edit);
  return project(call);
}

Reply draw(const Call& call) {
  return edited(call, [&](Project& edit) { apply_drawing(call.given, edit); });
}

Reply relabel(const Call& call) {
  return edited(call, [&](Project& edit) {
    edit.swap_labels(character_from(call.given.at("from")), character_from(call.given.at("to")));
  });
}

Reply remove(const Call& call) {
  return edited(call,
                [&](Project& edit) { edit.remove(character_from(call.given.at("character"))); });
}

Reply reset(const Call& call) {
  return edited(call, [](Project& edit) { edit = {}; });
}

Reply upload(const Call& call) {
  call.open_project.upload(call.request.files);
  return project(call);
}

Reply settings(const Call& call) {
  call.open_project.edit_settings([&](Project& edit) { apply_settings(call.given, edit); });
  return json_reply(Json::object());
}

Reply preview(const Call& call) {
  std::u32string characters = characters_from(call.given.at("text"));
  const DraftFont font = call.open_project.preview(characters, call.progress);
  std::erase_if(characters, [&](char32_t c) { return font.find(c) != nullptr; });
  return json_reply(
      {{"font", base64(to_bytes(font, FontFormat::kTrueType))}, {"missing", to_utf8(characters)}});
}

Reply glyphs(const Call& call) {
  const OpenProject::Survey survey = call.open_project.survey(call.progress);
  std::u32string shown = characters_from(call.given.at("find"));
  if (shown.empty()) shown = survey.ranked;
  const std::size_t pages =
      std::max<std::size_t>(1, (shown.size() + kGlyphsPerPage - 1) / kGlyphsPerPage);
  const std::size_t page = std::min(call.given.at("page").get<std::size_t>(), pages - 1);
  shown = shown.substr(page * kGlyphsPerPage, kGlyphsPerPage);
  const DraftFont font = call.open_project.preview(shown, call.progress);
  Json tiles = Json::array();
  for (const char32_t c : shown) {
    if (font.find(c) == nullptr) continue;
    Json& added = tiles.emplace_back(tile(*font.find(c), font.units_per_em));
    if (font.certainty.contains(c)) added["certainty"] = font.certainty.at(c);
  }
  return json_reply({{"glyphs", tiles},
                     {"page", page},
                     {"pages", pages},
                     {"done", survey.ranked.size()},
                     {"total", survey.total}});
}

Reply alternatives(const Call& call) {
  const char32_t character = character_from(call.given.at("character"));
  Json tiles = Json::array();
  for (const auto& [number, outline] : call.open_project.alternatives(character, call.progress))
    tiles.emplace_back(tile({character, outline}, kDrawingEm))["number"] = number;
  return json_reply(tiles);
}

Reply download(const Call& call) {
  const FontFormat format = format_of("font." + call.given.at("format").get<std::string>());
  if (format == FontFormat::kUfoFolder) throw Error("a folder cannot be downloaded; ask for ufoz");
  call.meter.total = 0;
  const auto progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
    call.meter.done = done;
    call.meter.total = total;
    call.progress(stage, done, total);
  };
  const FinishedFont font = call.open_project.download(format, progress);
  return json_reply({{"font", base64(font.bytes)}, {"notes", font.notes}});
}

Reply progress(const Call& call) {
  return json_reply({{"done", call.meter.done.load()}, {"total", call.meter.total.load()}});
}

Reply sheet(const Call& call) {
  const std::u32string characters =
      template_characters(call.given.at("charsets").get<std::vector<std::string>>());
  const Point paper = call.given.at("paper") == "letter" ? kLetter : kA4;
  return json_reply(
      {{"pdf", base64(template_pdf(characters, paper, call.open_project.library()))}});
}

const std::map<std::string_view, Reply (*)(const Call&)> kActions = {
    {"about", about},       {"alternatives", alternatives},
    {"download", download}, {"draw", draw},
    {"glyphs", glyphs},     {"preview", preview},
    {"progress", progress}, {"project", project},
    {"relabel", relabel},   {"remove", remove},
    {"reset", reset},       {"settings", settings},
    {"template", sheet},    {"upload", upload},
};

}  // namespace

Reply refusal(int status, const std::string& message) {
  return json_reply({{"error", message}}, status);
}

Reply Routes::answer(const Request& request) try {
  const auto action = kActions.find(request.action);
  if (action == kActions.end()) return refusal(404, "there is no such action");
  const Json given = request.json.empty() ? Json::object() : Json::parse(request.json);
  const Progress watch = [&](std::string_view, std::size_t, std::size_t) {
    if (request.is_abandoned()) throw Error("cancelled");
  };
  return action->second({open_project_, request, given, watch, meter_});
} catch (const Misread& misread) {
  return json_reply({{"error", misread.what()}, {"found", base64(misread.png())}}, 422);
} catch (const Unlabelled& error) {
  return json_reply({{"error", error.what()}, {"unlabelled", true}}, 422);
} catch (const Unsaved& error) {
  return refusal(507, error.what());
} catch (const Error& error) {
  return refusal(422, error.what());
} catch (const Json::exception& error) {
  return refusal(400, error.what());
} catch (const std::exception& error) {
  return refusal(500, error.what());
}

}  // namespace fewfont
