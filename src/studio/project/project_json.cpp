#include "studio/project/project_json.h"

#include <format>

#include "core/text/charsets.h"
#include "pipeline/typeface/form_settings.h"

namespace fewfont {
namespace {

constexpr std::size_t kLongestText = 4000;

std::string text_from(const Json& value) {
  const std::u32string text = from_utf8(value.get<std::string>());
  if (text.size() > kLongestText)
    throw Error(std::format("the text is longer than the limit of {} characters", kLongestText));
  return to_utf8(text);
}

std::optional<float> pen_from(const Json& value) {
  if (value.is_null()) return std::nullopt;
  const float pen = value;
  if (!(pen >= kThinnestPen && pen <= kThickestPen))
    throw Error(std::format("the pen must be {} to {} units wide", kThinnestPen, kThickestPen));
  return pen;
}

/// Null leaves it to the samples.
template <class T>
void take_choice(const Json& settings, const char* name, std::optional<T>& choice) {
  if (!settings.contains(name)) return;
  choice = settings[name].is_null() ? std::nullopt : std::optional(settings[name].get<T>());
}

Json upload_json(const Upload& upload) {
  Json says = Json::array();
  for (const std::u32string& text : upload.says) says.push_back(to_utf8(text));
  return {{"number", upload.number},
          {"title", upload.title},
          {"files", upload.files},
          {"says", says},
          {"labels", upload.labels}};
}

Upload upload_from(const Json& stored) {
  Upload upload{.number = stored.at("number"), .title = stored.at("title")};
  for (const Json& name : stored.at("files")) upload.files.push_back(plain_name(name));
  for (const Json& text : stored.at("says"))
    upload.says.push_back(from_utf8(text.get<std::string>()));
  stored.at("labels").get_to(upload.labels);
  for (const auto& [as_read, label] : upload.labels) {
    if (label != 0 && !(is_scalar_value(label) && has_ink(label)))
      throw Error("a label must be one visible character");
  }
  return upload;
}

/// Walks both in step, since this runs for every stroke.
Json drawings_difference(const Drawings& before, const Drawings& after) {
  Drawings changed;
  std::ranges::set_symmetric_difference(before, after, std::inserter(changed, changed.end()));
  Json patch = Json::object();
  for (const auto& entry : changed) patch[as_text(entry.first)] = drawing_json(after, entry.first);
  return patch;
}

}  // namespace

Json difference(const Project& before, const Project& after) {
  Json patch = Json::object();
  if (before.drawings != after.drawings)
    patch["drawings"] = drawings_difference(before.drawings, after.drawings);
  const Json earlier = settings_json(before);
  const Json later = settings_json(after);
  for (const auto& [name, value] : later.items()) {
    if (value != earlier.at(name)) patch["settings"][name] = value;
  }
  if (before.uploads != after.uploads) {
    Json& uploads = patch["uploads"] = Json::array();
    for (const Upload& upload : after.uploads) uploads.push_back(upload_json(upload));
  }
  return patch;
}

void apply_patch(const Json& patch, Project& project) {
  if (patch.contains("settings")) apply_settings(patch["settings"], project);
  if (patch.contains("uploads")) {
    project.uploads.clear();
    for (const Json& upload : patch["uploads"]) project.uploads.push_back(upload_from(upload));
  }
  if (!patch.contains("drawings")) return;
  // Those that go make room first.
  for (const auto& entry : patch["drawings"].items()) project.draw(character_from(entry.key()), {});
  for (const auto& [character, strokes] : patch["drawings"].items()) {
    Drawing drawing;
    for (const Json& stroke : strokes) drawing.push_back(stroke_from(stroke));
    project.draw(character_from(character), std::move(drawing));
  }
}

Json drawing_json(const Drawings& drawings, char32_t character) {
  if (!drawings.contains(character)) return nullptr;
  Json strokes = Json::array();
  for (const Stroke& stroke : *drawings.at(character)) {
    Json& points = strokes.emplace_back(Json::array());
    for (const auto& [at, width] : stroke) {
      Json& point = points.emplace_back(Json::array({std::lround(at.x), std::lround(at.y)}));
      if (width != 1) point.push_back(std::round(1000.0 * width) / 1000);
    }
  }
  return strokes;
}

Stroke stroke_from(const Json& points) {
  Stroke stroke;
  for (const Json& point : points) {
    const double width = point.size() > 2 ? point.at(2).get<double>() : 1;
    stroke.push_back({{std::round(point.at(0).get<float>()), std::round(point.at(1).get<float>())},
                      static_cast<float>(std::round(1000 * width) / 1000)});
  }
  return stroke;
}

Json settings_json(const Project& project) {
  const GenerateOptions& options = project.options;
  Json settings = {{"family", options.family},
                   {"designer", options.designer},
                   {"copyright", options.copyright},
                   {"charsets", options.charsets},
                   {"text", project.text},
                   {"pen", nullptr},
                   {"extra", Json::array()},
                   {"contents", Json::object()},
                   {"language", options.language},
                   {"variants", nullptr},
                   {"join", nullptr}};
  if (options.variants) settings["variants"] = *options.variants;
  if (options.join) settings["join"] = *options.join;
  if (project.pen) settings["pen"] = *project.pen;
  // As a text, a letter and an accent beside it would be composed.
  settings["extra"] = std::vector<std::uint32_t>(options.extra.begin(), options.extra.end());
  for (const Slider& slider : kSliders) settings[slider.name] = options.styling.*slider.value;
  for (const auto& [character, name] : options.contents)
    settings["contents"][as_text(character)] = name;
  return settings;
}

void apply_settings(const Json& settings, Project& project) {
  GenerateOptions& options = project.options;
  if (settings.contains("family")) options.family = text_from(settings["family"]);
  if (settings.contains("designer")) options.designer = text_from(settings["designer"]);
  if (settings.contains("copyright")) options.copyright = text_from(settings["copyright"]);
  if (settings.contains("language")) options.language = text_from(settings["language"]);
  if (!options.language.empty()) region_of_language(options.language);
  if (settings.contains("text")) project.text = text_from(settings["text"]);
  if (settings.contains("pen")) project.pen = pen_from(settings["pen"]);
  take_choice(settings, "variants", options.variants);
  check_variants(options.variants);
  take_choice(settings, "join", options.join);
  options.charsets = settings.value("charsets", options.charsets);
  for (const std::string& name : options.charsets) charset(name);
  for (const Slider& slider : kSliders)
    options.styling.*slider.value = settings.value(slider.name, options.styling.*slider.value);
  check(options.styling);
  if (settings.contains("extra")) {
    std::u32string extra;
    for (const std::uint32_t c : settings["extra"].get<std::vector<std::uint32_t>>()) {
      if (is_scalar_value(c)) extra += static_cast<char32_t>(c);
    }
    options.extra.clear();
    project.add_extra(std::move(extra));
  }
  if (settings.contains("contents")) {
    options.contents.clear();
    for (const auto& [character, name] : settings["contents"].items())
      options.contents[character_from(character)] = text_from(name);
  }
}

std::string plain_name(const std::string& path) {
  const std::string name = Path(to_utf8(from_utf8(path))).filename();
  if (name.empty() || name == "." || name == ".." || name.contains('\0'))
    throw Error("a file has no usable name");
  return name;
}

}  // namespace fewfont
