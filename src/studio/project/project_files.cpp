#include "studio/project/project_files.h"

#include <charconv>
#include <format>
#include <ranges>

#include "platform/threads.h"
#include "studio/project/reading_json.h"

namespace fewfont {
namespace {

constexpr int kVersion = 2;
constexpr std::string_view kSnapshot = "project.json";
/// With more changes than this after its snapshot, a project gets a new one when it is opened.
constexpr std::size_t kLongestJournal = 100;

Path change_file(int revision) {
  return std::format("changes/{}.json", revision);
}

Path upload_folder(int number) {
  return std::format("uploads/{}", number);
}

Path reading_file(int number) {
  return std::format("uploads/{}.json", number);
}

/// The numbers that the names begin with.
std::set<int> numbers_in(const std::vector<std::string>& names) {
  std::set<int> numbers;
  for (const std::string& name : names) {
    if (int number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc())
      numbers.insert(number);
  }
  return numbers;
}

/// Each drawing had a pen of its own, which is now a share of the first one's.
Json from_version_1(const Json& stored) {
  Json snapshot = {{"settings", stored.at("settings")},
                   {"uploads", stored.at("uploads")},
                   {"drawings", Json::object()}};
  for (Json& upload : snapshot["uploads"]) upload["title"] = upload.at("files").at(0);
  for (const Json& drawing : stored.at("drawings")) {
    const double pen = stored["drawings"][0].at("pen");
    snapshot["settings"]["pen"] = pen;
    Json& strokes = snapshot["drawings"][drawing.at("character").get<std::string>()];
    for (Json& stroke : strokes = drawing.at("strokes")) {
      for (Json& point : stroke) point.push_back(drawing.at("pen").get<double>() / pen);
    }
  }
  return snapshot;
}

struct Snapshot {
  History history;
  bool is_current;
  std::map<char32_t, std::size_t> numbered_choices = {};
};

Snapshot snapshot_from(std::string_view bytes) {
  const Json stored = parsed(bytes);
  if (stored.at("version") == kVersion) return {History(stored), true};
  if (stored.at("version") != 1) throw Error("a later version of fewfont wrote it");
  Snapshot snapshot{History(from_version_1(stored)), false};
  for (const auto& [character, number] : stored["settings"].at("alternatives").items())
    snapshot.numbered_choices[character_from(character)] = number;
  return snapshot;
}

auto parsing(const Path& name, const auto& parse) try {
  return parse();
} catch (const Json::exception&) {
  throw Error(name, "not a usable studio project: it is cut off or damaged");
} catch (const Error& error) {
  throw Error(name, std::string("not a usable studio project: ") + error.what());
}

std::optional<Path> project_in(const Folder& files) {
  for (const auto& [name, bytes] : files) {
    const Path path = name;
    if (path.filename() == kSnapshot && !path.parent_path().has_parent_path())
      return path.parent_path();
  }
  return std::nullopt;
}

}  // namespace

History ProjectFiles::load(const NumberedContent& numbered_content) {
  const std::optional<std::string> bytes = storage_.read(folder_ / kSnapshot);
  Snapshot snapshot =
      bytes ? parsing(storage_.shown(folder_ / kSnapshot), [&] { return snapshot_from(*bytes); })
            : Snapshot{History(), false};
  History& history = snapshot.history;
  if (!snapshot.numbered_choices.empty()) {
    Project project = history.project();
    project.options.contents = numbered_content(project, snapshot.numbered_choices);
    history = History(difference({}, project));
  }

  const std::set<int> stored = numbers_in(storage_.names_in(folder_ / "changes"));
  const std::vector later(stored.upper_bound(history.revisions().latest), stored.end());
  std::vector<std::optional<std::string>> changes(later.size());
  parallel_for(later.size(), [&](std::size_t i) {
    changes[i] = storage_.read(folder_ / change_file(history.revisions().latest + 1 + i));
  });
  std::set<int> uploads = history.uploads_in_reach();
  for (const std::optional<std::string>& change : changes) {
    parsing(storage_.shown(folder_ / change_file(history.revisions().latest + 1)), [&] {
      if (!change) throw Error("it is missing");
      history.make(change_from(parsed(*change)));
    });
    for (const Upload& upload : history.project().uploads) uploads.insert(upload.number);
  }

  if (!snapshot.is_current || changes.size() > kLongestJournal) {
    write_snapshot(history.snapshot());
    for (const int revision : stored) storage_.remove(folder_ / change_file(revision));
    for (const int number : history.uploads_in_reach()) uploads.erase(number);
    for (const int number : uploads) erase_upload(number);
  }
  return std::move(history);
}

void ProjectFiles::write_snapshot(Json snapshot) {
  snapshot["version"] = kVersion;
  storage_.write(folder_ / kSnapshot, text_of(snapshot));
}

void ProjectFiles::append(int revision, const Change& change) {
  storage_.write(folder_ / change_file(revision), text_of(change_json(change)));
}

void ProjectFiles::erase() {
  const std::set<int> changes = numbers_in(storage_.names_in(folder_ / "changes"));
  const std::set<int> uploads = numbers_in(storage_.names_in(folder_ / "uploads"));
  for (const int revision : changes | std::views::reverse)
    storage_.remove(folder_ / change_file(revision));
  storage_.remove(folder_ / kSnapshot);
  for (const int number : uploads) erase_upload(number);
}

int ProjectFiles::free_upload_number(const History& history) const {
  std::set<int> taken = numbers_in(storage_.names_in(folder_ / "uploads"));
  taken.merge(history.uploads_in_reach());
  return taken.empty() ? 0 : *taken.rbegin() + 1;
}

void ProjectFiles::store(const Upload& upload, const Folder& files) {
  for (const auto& [name, bytes] : files)
    storage_.write(folder_ / upload_folder(upload.number) / name, bytes);
}

Folder ProjectFiles::files_of(const Upload& upload) const {
  std::vector<std::optional<std::string>> stored(upload.files.size());
  parallel_for(stored.size(), [&](std::size_t i) {
    stored[i] = storage_.read(folder_ / upload_folder(upload.number) / upload.files[i]);
  });
  Folder files;
  for (std::size_t i = 0; i < stored.size(); ++i) {
    if (std::optional<std::string>& bytes = stored[i]) files[upload.files[i]] = std::move(*bytes);
  }
  return files;
}

void ProjectFiles::erase_upload(int number) {
  storage_.remove(folder_ / reading_file(number));
  storage_.remove(folder_ / upload_folder(number));
}

void ProjectFiles::store_reading(const Upload& upload, const Samples& samples) {
  storage_.write(folder_ / reading_file(upload.number), text_of(reading_json(samples)));
}

std::optional<Samples> ProjectFiles::reading_of(const Upload& upload) const {
  const std::optional<std::string> bytes = storage_.read(folder_ / reading_file(upload.number));
  if (!bytes) return std::nullopt;
  return parsing(upload.title, [&] { return reading_from(parsed(*bytes)); });
}

Folder ProjectFiles::exported(const Project& project) const {
  Json snapshot = difference({}, project);
  snapshot["version"] = kVersion;
  Folder files = {{std::string(kSnapshot), text_of(snapshot)}};
  for (const Upload& upload : project.uploads) {
    for (auto& [name, bytes] : files_of(upload))
      files[upload_folder(upload.number) / name] = std::move(bytes);
    if (std::optional<std::string> reading = storage_.read(folder_ / reading_file(upload.number)))
      files[reading_file(upload.number)] = std::move(*reading);
  }
  return files;
}

bool ProjectFiles::is_project(const Folder& files) {
  const std::optional<Path> inside = project_in(files);
  if (!inside) return false;
  const Json json = Json::parse(files.at(*inside / kSnapshot), nullptr, false);
  return json.contains("version") &&
         (json.contains("drawings") || json.contains("uploads") || json.contains("revision"));
}

void ProjectFiles::import(const Path& name, const Folder& files) {
  const std::optional<Path> inside = project_in(files);
  if (!inside) throw Error(name, "not a usable studio project: it has no project.json");
  const std::string& bytes = files.at(*inside / kSnapshot);
  History history = parsing(name, [&] { return snapshot_from(bytes); }).history;
  // The archive's own names are never written to, since they could lead anywhere.
  std::set<Path> wanted;
  // A project's folder that was zipped as it stood has changes too.
  for (;;) {
    for (const Upload& upload : history.project().uploads) {
      wanted.insert(reading_file(upload.number));
      for (const std::string& file : upload.files)
        wanted.insert(upload_folder(upload.number) / file);
    }
    const Path next = change_file(history.revisions().latest + 1);
    if (!files.contains(*inside / next)) break;
    parsing(name, [&] { history.make(change_from(parsed(files.at(*inside / next)))); });
    wanted.insert(next);
  }
  for (const Path& file : wanted) {
    if (files.contains(*inside / file)) storage_.write(folder_ / file, files.at(*inside / file));
  }
  storage_.write(folder_ / kSnapshot, bytes);
}

}  // namespace fewfont
