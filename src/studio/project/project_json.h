#pragma once

#include "studio/json.h"
#include "studio/project/project.h"

namespace fewfont {

// A project as JSON, alike in its files and on the way to and from the page. A patch has any of
// "drawings" (by character, with null for one that goes), "settings" (by name) and "uploads" (all
// of them). A whole project is the patch that makes it from an empty one.

Json difference(const Project& before, const Project& after);
/// Throws an Error or a Json::exception for a patch that is not sound.
void apply_patch(const Json& patch, Project& project);

/// Null for none. A point is [x, y] or [x, y, width].
Json drawing_json(const Drawings& drawings, char32_t character);
Stroke stroke_from(const Json& points);

Json settings_json(const Project& project);
/// Changes the settings that are named and keeps the others.
void apply_settings(const Json& settings, Project& project);

/// The name alone, so that the file stays inside its folder. Throws an Error if there is none.
std::string plain_name(const std::string& path);

}  // namespace fewfont
