#pragma once

#include "studio/routes/routes.h"

namespace fewfont {

// One function for each action. src/studio/page/api.js has the types of their JSON.

struct Call {
  ProjectList& projects;
  std::span<const Face> library;
  const Json& given;
  std::string_view bytes;
  const Progress& progress;
  Routes::Meter& meter;

  std::string id() const { return given.at("project"); }
  std::shared_ptr<OpenProject> project() const { return projects.open(id()); }
};

inline Reply reply(const Json& json, std::string_view bytes = {}) {
  return {200, (text_of(json) + '\n').append(bytes)};
}

/// A glyph as the drawing pad has it: centred on x = 0, in the pad's em.
Json tile(const Glyph& glyph, float units_per_em);

namespace actions {

// project_actions.cpp
Reply fonts(const Call& call);
Reply create(const Call& call);
Reply erase(const Call& call);
Reply save(const Call& call);
Reply state(const Call& call);
Reply edit(const Call& call);
Reply upload(const Call& call);

// font_actions.cpp
Reply preview(const Call& call);
Reply glyphs(const Call& call);
Reply offer(const Call& call);
Reply download(const Call& call);
Reply progress(const Call& call);
Reply sheet(const Call& call);

}  // namespace actions

}  // namespace fewfont
