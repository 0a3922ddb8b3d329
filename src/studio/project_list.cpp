#include "studio/project_list.h"

#include <format>
#include <random>

namespace fewfont {
namespace {

constexpr int kVersion = 1;
constexpr std::string_view kListFile = "fonts.json";

Path folder_of(const ProjectList::Entry& entry) {
  return entry.is_at_top ? Path() : Path("fonts") / entry.id;
}

/// None if it is damaged, since the folders tell as much.
std::vector<ProjectList::Entry> entries_in(const Path& name, std::string_view bytes) try {
  const Json stored = Json::parse(bytes);
  if (stored.at("version") != kVersion) throw Error(name, "a later version of fewfont wrote it");
  std::vector<ProjectList::Entry> entries;
  for (const Json& entry : stored.at("fonts"))
    entries.push_back({plain_name(entry.at("id")), entry.at("atTop"), entry.at("title")});
  return entries;
} catch (const Json::exception&) {
  return {};
}

}  // namespace

ProjectList::ProjectList(Resources resources, Storage& storage)
    : resources_(std::move(resources)), storage_(storage) {
  if (const std::optional<std::string> bytes = storage_.read(kListFile)) {
    entries_ = entries_in(storage_.shown(kListFile), *bytes);
    if (!entries_.empty()) return;
  }
  std::vector<Entry> found = {new_entry()};
  for (const std::string& name : storage_.names_in("fonts")) {
    if (storage_.read(folder_of({name}) / "project.json")) found.push_back({name});
  }
  store(std::move(found));
}

ProjectList::Entry ProjectList::new_entry() const {
  std::random_device random;
  return {std::format("{:08x}{:08x}", random(), random()), entries_.empty()};
}

void ProjectList::store(std::vector<Entry> entries) {
  Json fonts = Json::array();
  for (const auto& [id, is_at_top, title] : entries)
    fonts.push_back({{"id", id}, {"atTop", is_at_top}, {"title", title}});
  storage_.write(kListFile, text_of({{"version", kVersion}, {"fonts", fonts}}));
  entries_ = std::move(entries);
}

std::vector<ProjectList::Entry> ProjectList::entries() {
  const std::scoped_lock lock(mutex_);
  return entries_;
}

const ProjectList::Entry& ProjectList::entry_of(const std::string& id) const {
  const auto entry = std::ranges::find(entries_, id, &Entry::id);
  if (entry == entries_.end()) throw UnavailableProject("this studio does not have that font");
  return *entry;
}

std::shared_ptr<OpenProject> ProjectList::open(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const Path folder = folder_of(entry_of(id));
  std::shared_ptr<OpenProject> project = open_[id].lock();
  try {
    if (!project) open_[id] = project = std::make_shared<OpenProject>(resources_, storage_, folder);
  } catch (const Error& error) {
    throw UnavailableProject(error.what());
  }
  if (project != recent_[0]) recent_ = {project, recent_[0]};
  return project;
}

std::string ProjectList::append(const Entry& entry) {
  std::vector<Entry> entries = entries_;
  entries.push_back(entry);
  store(std::move(entries));
  return entry.id;
}

std::string ProjectList::create() {
  const std::scoped_lock lock(mutex_);
  return append(new_entry());
}

std::string ProjectList::import(const Path& name, const Folder& files) {
  const std::scoped_lock lock(mutex_);
  const Entry entry = new_entry();
  ProjectFiles(storage_, folder_of(entry)).import(name, files);
  return append(entry);
}

void ProjectList::set_title(const std::string& id, const std::string& title) {
  const std::scoped_lock lock(mutex_);
  std::vector<Entry> entries = entries_;
  const auto entry = std::ranges::find(entries, id, &Entry::id);
  if (entry == entries.end() || entry->title == title) return;
  entry->title = title;
  store(std::move(entries));
}

void ProjectList::erase(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const Path folder = folder_of(entry_of(id));
  // One that cannot be loaded can still be deleted.
  if (const std::shared_ptr<OpenProject> project = open_[id].lock()) {
    project->erase();
  } else {
    ProjectFiles(storage_, folder).erase();
  }
  if (!folder.empty()) storage_.remove(folder);
  std::vector<Entry> entries = entries_;
  std::erase_if(entries, [&](const Entry& entry) { return entry.id == id; });
  if (entries.empty()) entries.push_back({new_entry().id, true});
  store(std::move(entries));
}

}  // namespace fewfont
