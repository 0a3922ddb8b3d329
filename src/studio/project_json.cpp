#include "studio/project_json.h"

#include <format>

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostDrawings = 2000;
constexpr std::size_t kLongestText = 4000;

std::string text_from(const Json& value) {
  const std::u32string text = from_utf8(value.get<std::string>());
  if (text.size() > kLongestText)
    throw Error(std::format("the text is longer than the limit of {} characters", kLongestText));
  return to_utf8(text);
}

}  // namespace

std::string as_text(char32_t character) {
  return to_utf8({&character, 1});
}

char32_t character_from(const Json& text) {
  const std::u32string characters = from_utf8(text.get<std::string>());
  if (characters.size() != 1 || !has_ink(characters.front()))
    throw Error("a label must be one visible character");
  return characters.front();
}

Json drawings_json(const Project& project) {
  Json drawings = Json::array();
  for (const auto& [character, drawing] : project.drawings) {
    Json strokes = Json::array();
    for (const std::vector<Point>& stroke : drawing.strokes) {
      Json& points = strokes.emplace_back(Json::array());
      for (const auto [x, y] : stroke) points.push_back({std::lround(x), std::lround(y)});
    }
    drawings.push_back(
        {{"character", as_text(character)}, {"pen", drawing.pen}, {"strokes", strokes}});
  }
  return drawings;
}

void apply_drawing(const Json& drawing, Project& project) {
  const char32_t character = character_from(drawing.at("character"));
  Drawing read{.strokes = {}, .pen = drawing.at("pen")};
  for (const Json& stroke : drawing.at("strokes")) {
    std::vector<Point>& points = read.strokes.emplace_back();
    for (const Json& point : stroke)
      points.push_back(
          {std::round(point.at(0).get<float>()), std::round(point.at(1).get<float>())});
  }
  project.drawings.erase(character);
  if (read.strokes.empty()) return;
  check(read);
  if (project.drawings.size() == kMostDrawings)
    throw Error(std::format("a project holds at most {} drawings", kMostDrawings));
  project.drawings[character] = std::move(read);
}

Json settings_json(const Project& project) {
  const GenerateOptions& options = project.options;
  Json settings = {{"family", options.family},       {"designer", options.designer},
                   {"copyright", options.copyright}, {"charsets", options.charsets},
                   {"text", project.text},           {"alternatives", Json::object()}};
  for (const Slider& slider : kSliders) settings[slider.name] = options.styling.*slider.value;
  for (const auto& [character, number] : options.alternatives)
    settings["alternatives"][as_text(character)] = number;
  return settings;
}

void apply_settings(const Json& settings, Project& project) {
  GenerateOptions& options = project.options;
  if (settings.contains("family")) options.family = text_from(settings["family"]);
  if (settings.contains("designer")) options.designer = text_from(settings["designer"]);
  if (settings.contains("copyright")) options.copyright = text_from(settings["copyright"]);
  if (settings.contains("text")) project.text = text_from(settings["text"]);
  options.charsets = settings.value("charsets", options.charsets);
  for (const std::string& name : options.charsets) charset(name);
  for (const Slider& slider : kSliders)
    options.styling.*slider.value = settings.value(slider.name, options.styling.*slider.value);
  check(options.styling);
  if (!settings.contains("alternatives")) return;
  for (const auto& [text, value] : settings["alternatives"].items()) {
    const int number = value;
    if (number < 0 || number >= kAlternatives) throw Error("there is no such alternative");
    options.alternatives[character_from(text)] = number;
  }
  std::erase_if(options.alternatives, [](const auto& choice) { return choice.second == 0; });
}

}  // namespace fewfont
