#pragma once

#include <nlohmann/json.hpp>

#include "studio/project.h"

// The parts of a project as JSON, alike in its file and on the way to and from the page.
namespace fewfont {

using Json = nlohmann::json;

std::string as_text(char32_t character);
/// Throws an Error unless the text is one character with ink.
char32_t character_from(const Json& text);

Json drawings_json(const Project& project);
/// Takes {character, pen, strokes}. Without strokes the drawing is removed.
void apply_drawing(const Json& drawing, Project& project);

Json settings_json(const Project& project);
/// Changes the settings that are named and keeps the others.
void apply_settings(const Json& settings, Project& project);

}  // namespace fewfont
