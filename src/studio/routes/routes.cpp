#include "studio/routes/routes.h"

#include "core/geometry/svg_path.h"
#include "core/text/charsets.h"
#include "finishing/forms/form_maker.h"
#include "input/template/characters.h"
#include "studio/routes/actions.h"

namespace fewfont {
namespace {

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

const std::map<std::string_view, Reply (*)(const Call&)> kActions = {
    {"alternatives", actions::offer}, {"create", actions::create},
    {"delete", actions::erase},       {"download", actions::download},
    {"edit", actions::edit},          {"fonts", actions::fonts},
    {"glyphs", actions::glyphs},      {"preview", actions::preview},
    {"progress", actions::progress},  {"save", actions::save},
    {"state", actions::state},        {"template", actions::sheet},
    {"upload", actions::upload},
};

}  // namespace

Json tile(const Glyph& glyph, float units_per_em) {
  const Transform to_pad = Transform::shifting({-bounds(glyph.outline).centre().x, 0})
                               .then(Transform::scaling(kDrawingEm / units_per_em));
  return {{"character", as_text(glyph.character)},
          {"path", svg_path(transformed(glyph.outline, to_pad))}};
}

Reply about_studio() {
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
  return reply({{"sliders", sliders},
                {"charsets", charsets},
                {"pen", {{"least", kThinnestPen}, {"most", kThickestPen}, {"usual", kUsualPen}}},
                {"settings", settings_json({})},
                {"largestUpload", kLargestUpload},
                {"mostFiles", kMostUploadedFiles},
                {"mostForms", kMostForms}});
}

Reply refusal(int status, const std::string& message) {
  return {status, reply({{"error", message}}).body};
}

Reply Routes::answer(const Request& request) try {
  if (request.action == "about") return about_studio();
  const auto action = kActions.find(request.action);
  if (action == kActions.end()) return refusal(404, "there is no such action");
  const std::string_view line = request.body.substr(0, request.body.find('\n'));
  const std::string_view bytes =
      request.body.substr(std::min(line.size() + 1, request.body.size()));
  const Json given = parsed(line);
  const Progress watch = [&](std::string_view, std::size_t, std::size_t) {
    if (request.is_abandoned()) throw Error("cancelled");
  };
  return action->second({projects_, library_, given, bytes, watch, meter_});
} catch (const UnavailableProject& error) {
  return refusal(409, error.what());
} catch (const Unsaved& error) {
  return refusal(507, error.what());
} catch (const Error& error) {
  return refusal(422, error.what());
} catch (const Json::exception& error) {
  return refusal(400, error.what());
} catch (const std::bad_alloc&) {
  return refusal(500, "there is not enough memory");
} catch (const std::exception& error) {
  return refusal(500, error.what());
}

}  // namespace fewfont
