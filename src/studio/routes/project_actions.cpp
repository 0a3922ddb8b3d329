// The actions that read and change projects. None of them needs the model.
#include <format>
#include <ranges>

#include "core/geometry/svg_path.h"
#include "core/text/charsets.h"
#include "output/ufo/ufo.h"
#include "studio/routes/actions.h"

namespace fewfont {
namespace {

constexpr std::size_t kMostShownSamples = 600;
constexpr std::size_t kLongestTitle = 8;  // samples

/// The pen that would match the samples' strokes.
float matching_pen(std::span<const Glyph* const> glyphs, float units_per_em) {
  if (glyphs.empty()) return kUsualPen;
  Outline all;
  for (const Glyph* glyph : glyphs)
    all.insert(all.end(), glyph->outline.begin(), glyph->outline.end());
  // A stroke's ends add to its perimeter, so the measure falls short of the pen.
  constexpr float kEnds = 1.08F;
  return std::clamp(std::round(kEnds * stroke_width(all) * kDrawingEm / units_per_em), kThinnestPen,
                    kThickestPen);
}

Json uploaded_json(const Project& project, const UploadedSamples& uploaded) {
  std::vector<const Glyph*> shown;
  for (const Glyph& glyph : std::views::values(uploaded.loose)) shown.push_back(&glyph);
  for (const Glyph& glyph : uploaded.of_font) {
    if (!uploaded.loose.contains(glyph.character)) shown.push_back(&glyph);
  }
  shown.resize(std::min(shown.size(), kMostShownSamples));
  Json tiles = Json::array();
  for (const Glyph* glyph : shown) tiles.push_back(tile(*glyph, uploaded.font.units_per_em));
  std::u32string characters;
  std::map<int, int> in_use;
  for (const auto& [character, number] : uploaded.sources) {
    characters += character;
    ++in_use[number];
  }
  Json uploads = Json::array();
  for (const Upload& upload : project.uploads) {
    uploads.push_back(
        {{"number", upload.number}, {"title", upload.title}, {"inUse", in_use[upload.number]}});
  }
  return {{"characters", to_utf8(characters)},
          {"tiles", tiles},
          {"uploads", uploads},
          {"pen", matching_pen(shown, uploaded.font.units_per_em)},
          {"notes", uploaded.notes}};
}

/// What has changed since the page's revision, or all if that is not known.
Json state_json(const History& history, const UploadedSamples& uploaded, int since) {
  const History::Revisions& revisions = history.revisions();
  const Project& project = history.project();
  const bool is_whole = since < revisions.first || since > revisions.latest;
  Json state = {{"revision", revisions.latest},
                {"whole", is_whole},
                {"canUndo", history.can_undo()},
                {"canRedo", history.can_redo()},
                {"drawings", Json::object()}};
  const auto add_drawing = [&](char32_t c) {
    state["drawings"][as_text(c)] = drawing_json(project.drawings, c);
  };
  if (is_whole) std::ranges::for_each(std::views::keys(project.drawings), add_drawing);
  for (const auto& [character, revision] : revisions.drawings) {
    if (!is_whole && revision > since) add_drawing(character);
  }
  if (is_whole || revisions.settings > since) state["settings"] = settings_json(project);
  if (is_whole || revisions.uploads > since) state["uploaded"] = uploaded_json(project, uploaded);
  return state;
}

/// For the list of fonts: its name, its font's, or a few of its samples.
std::string title_of(const Project& project, const UploadedSamples& uploaded) {
  if (!project.options.family.empty()) return project.options.family;
  if (!uploaded.font.family.empty()) return uploaded.font.family;
  std::u32string some;
  for (const char32_t c : std::views::keys(project.drawings) | std::views::take(kLongestTitle))
    some += c;
  for (const char32_t c : std::views::keys(uploaded.sources) | std::views::take(kLongestTitle))
    some += c;
  return to_utf8(distinct(some).substr(0, kLongestTitle));
}

void add_stroke(const Json& given, Project& project) {
  const char32_t character = character_from(given.at("character"));
  Drawing drawing;
  if (!given.value("replaces", false) && project.drawings.contains(character))
    drawing = *project.drawings.at(character);
  drawing.push_back(stroke_from(given.at("stroke")));
  project.draw(character, std::move(drawing));
  if (!project.pen) apply_settings({{"pen", given.at("pen")}}, project);
}

void apply_edit(const Json& given, Project& project, const UploadedSamples& uploaded,
                const CharactersOf& characters_of) {
  const std::string kind = given.at("kind");
  const auto character = [&] { return character_from(given.at("character")); };
  if (kind == "stroke") {
    add_stroke(given, project);
  } else if (kind == "clear") {
    project.draw(character(), {});
  } else if (kind == "remove") {
    const auto source = uploaded.sources.find(character());
    project.remove(character(),
                   source == uploaded.sources.end() ? std::nullopt : std::optional(source->second),
                   characters_of);
  } else if (kind == "relabel") {
    project.swap_labels(character(), character_from(given.at("label")), characters_of);
  } else if (kind == "discard") {
    std::erase_if(project.uploads,
                  [&](const Upload& one) { return one.number == given.at("upload"); });
  } else if (kind == "choose") {
    project.options.contents[character()] = given.at("content");
    std::erase_if(project.options.contents, [](const auto& entry) { return entry.second.empty(); });
    project.add_extra({character()});
  } else if (kind == "settings") {
    apply_settings(given.at("settings"), project);
    if (given["settings"].contains("text")) project.add_extra(from_utf8(project.text));
  } else {
    throw Error("there is no such edit");
  }
}

Folder files_in(const Call& call) {
  const Json& listed = call.given.at("files");
  if (listed.empty()) throw Error("no file was sent");
  if (listed.size() > kMostUploadedFiles)
    throw Error(std::format("more than the limit of {} files", kMostUploadedFiles));
  Folder files;
  std::string_view rest = call.bytes;
  for (const Json& file : listed) {
    const std::size_t size = file.at("size");
    if (size > rest.size()) throw Error("the upload is cut off");
    if (!files.emplace(file.at("path"), rest.substr(0, size)).second)
      throw Error(file["path"].get<std::string>(), "another file has that name");
    rest.remove_prefix(size);
  }
  return files;
}

/// The pixels go into `bytes`, a byte each, from the top row down.
Json picture_json(const AnnotatedPicture& picture, std::string& bytes) {
  const Field& lightness = picture.lightness;
  Json json = {{"width", lightness.width},
               {"height", lightness.height},
               {"scale", picture.scale},
               {"start", bytes.size()},
               {"shapes", Json::array()}};
  for (int y = lightness.height - 1; y >= 0; --y) {
    for (int x = 0; x < lightness.width; ++x)
      bytes += static_cast<char>(std::lround(255 * std::clamp(lightness.at(x, y), 0.0F, 1.0F)));
  }
  for (const auto& [outline, colour, line_width] : picture.annotations) {
    json["shapes"].push_back({{"path", svg_path(outline)},
                              {"colour", {colour.red, colour.green, colour.blue}},
                              {"lineWidth", line_width}});
  }
  return json;
}

Reply intake_reply(const Intake& intake) {
  Json json = {
      {"passedOver", intake.passed_over}, {"strings", Json::object()}, {"problems", Json::array()}};
  for (const auto& [path, characters] : intake.strings)
    json["strings"][path] = std::ranges::count_if(characters, has_ink);
  std::string bytes;
  for (const Problem& problem : intake.problems) {
    json["problems"].push_back({{"path", problem.path},
                                {"cause", problem.cause},
                                {"needsText", problem.needs_text},
                                {"isPage", problem.is_page}});
    if (problem.picture) json["problems"].back()["picture"] = picture_json(*problem.picture, bytes);
  }
  return reply(json, bytes);
}

/// The files of a saved project, if that is what was dropped: as one file, or as its folder.
std::optional<Folder> saved_project(const Folder& files, const UploadReader& reader) {
  const auto& [path, bytes] = *files.begin();
  if (files.size() == 1 && suffix_of(path) == ".fewfont")
    return reader.unzip(plain_name(path), bytes);
  // Some browsers add .zip to the name of a download.
  if (files.size() == 1 && suffix_of(path) == ".zip") {
    Folder inside = reader.unzip(plain_name(path), bytes);
    if (ProjectFiles::is_project(inside)) return inside;
  }
  return ProjectFiles::is_project(files) ? std::optional(files) : std::nullopt;
}

}  // namespace

Reply actions::fonts(const Call& call) {
  Json list = Json::array();
  for (const ProjectList::Entry& entry : call.projects.entries())
    list.push_back({{"id", entry.id}, {"title", entry.title}});
  return reply({{"fonts", list}});
}

Reply actions::create(const Call& call) {
  return reply({{"id", call.projects.create()}});
}

Reply actions::erase(const Call& call) {
  call.projects.erase(call.id());
  return reply(Json::object());
}

Reply actions::save(const Call& call) {
  return reply(Json::object(), zipped("project", call.project()->exported()));
}

Reply actions::state(const Call& call) {
  Json json;
  std::string title;
  call.project()->view([&](const History& history, const UploadedSamples& uploaded) {
    json = state_json(history, uploaded, call.given.value("since", -1));
    title = title_of(history.project(), uploaded);
  });
  call.projects.set_title(call.id(), title);
  return reply(json);
}

Reply actions::edit(const Call& call) {
  const Json& given = call.given;
  Change change{.id = given.at("id"), .gesture = given.value("gesture", "")};
  if (given.at("kind") == "undo" || given["kind"] == "redo") {
    change.kind = given["kind"] == "undo" ? Change::Kind::kUndo : Change::Kind::kRedo;
    call.project()->make(std::move(change));
  } else {
    call.project()->make(std::move(change), std::bind_front(apply_edit, std::cref(given)));
  }
  return state(call);
}

Reply actions::upload(const Call& call) {
  const std::shared_ptr<OpenProject> project = call.project();
  Folder files = files_in(call);
  if (const std::optional<Folder> saved = saved_project(files, project->reader()))
    return reply({{"opened", call.projects.import(*Path(files.begin()->first).begin(), *saved)}});
  Intake intake =
      take_in(std::move(files), call.given.value("says", std::map<std::string, std::string>()),
              project->reader());
  project->add(intake);
  return intake_reply(intake);
}

}  // namespace fewfont
