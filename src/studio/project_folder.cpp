#include "studio/project_folder.h"

#include <format>

#include "core/text/unicode.h"
#include "input/file_names.h"
#include "input/handwriting/misread.h"
#include "input/images/picture.h"
#include "input/read_samples.h"
#include "platform/files.h"
#include "studio/project_json.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 1;
constexpr std::string_view kFileName = "project.json";

/// The name alone, so that the file stays inside its folder.
std::string plain_name(const std::string& given) {
  const std::string name = Path(to_utf8(from_utf8(given))).filename();
  if (name.empty() || name == "." || name == ".." || name.find('\0') != std::string::npos)
    throw Error("a file has no usable name");
  return name;
}

std::string without(std::string text, const std::string& part) {
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at))
    text.erase(at, part.size());
  return text;
}

/// Leaves what the command line would take from this folder.
void remove_strays(const Path& folder, std::vector<std::string>& names) {
  std::vector<Path> samples;
  try {
    samples = sample_files({&folder, 1});
  } catch (const Error&) {
    throw Error("none of the files is a font or a picture");
  }
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(samples, folder / name) == 0 && fs::remove(folder / name);
  });
}

Json upload_json(const Upload& upload) {
  Json says = Json::array();
  for (const std::u32string& text : upload.says) says.push_back(to_utf8(text));
  return {{"number", upload.number},
          {"files", upload.files},
          {"says", says},
          {"labels", upload.labels}};
}

Upload upload_from(const Json& stored) {
  Upload upload;
  upload.number = stored.at("number");
  for (const Json& name : stored.at("files")) upload.files.push_back(plain_name(name));
  for (const Json& text : stored.at("says"))
    upload.says.push_back(from_utf8(text.get<std::string>()));
  stored.at("labels").get_to(upload.labels);
  return upload;
}

}  // namespace

ProjectFolder::ProjectFolder(const Path& folder, std::span<const Face> library)
    : folder_(fs::absolute(folder)), library_(library) {
  make_folder(folder_);
  if (const std::error_code failure = write_access(folder_)) refuse_writing(folder_, failure);
  lock_ = lock_folder(folder_);
  if (!lock_) {
    throw Error(folder_, "another studio has this project open; use that one, or give --project");
  }
}

Project ProjectFolder::load() const {
  const Path file = folder_ / kFileName;
  Project project;
  if (!fs::exists(file)) return project;
  const std::string bytes = read_file(file, 256 * kMebibyte);
  try {
    const Json stored = Json::parse(bytes);
    if (stored.at("version") != kVersion) throw Error("another version of fewfont wrote it");
    apply_settings(stored.at("settings"), project);
    for (const Json& drawing : stored.at("drawings")) apply_drawing(drawing, project);
    for (const Json& upload : stored.at("uploads")) project.uploads.push_back(upload_from(upload));
  } catch (const std::exception& error) {
    throw Error(file, std::string("not a usable studio project: ") + error.what());
  }
  for (Upload& upload : project.uploads) {
    try {
      read(upload, OnDoubt::kNote);
    } catch (const Error& error) {
      // One lost file must not lock the person out of the rest. Its folder keeps its number taken.
      make_folder(folder_of(upload));
      upload.read = std::make_shared<Samples>(Samples{{}, {}, {error.what()}});
    }
  }
  return project;
}

void ProjectFolder::save(const Project& project, const Project& before) const {
  Json uploads = Json::array();
  for (const Upload& upload : project.uploads) uploads.push_back(upload_json(upload));
  const Json stored = {{"version", kVersion},
                       {"settings", settings_json(project)},
                       {"drawings", drawings_json(project)},
                       {"uploads", uploads}};
  try {
    write_file(folder_ / kFileName, stored.dump());
  } catch (const Error& error) {
    throw Unsaved(error.what());
  }
  for (const Upload& upload : before.uploads) {
    std::error_code ignored;
    if (std::ranges::count(project.uploads, upload.number, &Upload::number) == 0)
      fs::remove_all(folder_of(upload), ignored);
  }
}

void ProjectFolder::take(std::span<const DroppedFile> files,
                         const std::function<void(Upload)>& keep) const {
  if (files.empty()) throw Error("no file was sent");
  Upload upload;
  while (fs::exists(folder_of(upload))) ++upload.number;
  const Path folder = folder_of(upload);
  make_folder(folder);
  try {
    for (const DroppedFile& file : files) {
      std::string name = plain_name(file.name);
      std::u32string says = from_utf8(file.says);
      std::erase_if(says, [](char32_t c) { return !has_ink(c); });
      if (says.size() == 1 && is_picture_name(name)) {
        name = std::format("U+{:04X}{}", static_cast<unsigned>(says.front()), suffix_of(name));
      } else if (!says.empty()) {
        upload.says.push_back(says);
      }
      if (fs::exists(folder / name)) throw Error(file.name, "another file has that name or label");
      write_file(folder / name, file.bytes);
      upload.files.push_back(name);
    }
    if (files.size() > 1) remove_strays(folder, upload.files);
    read(upload, OnDoubt::kRefuse);
    keep(std::move(upload));
  } catch (...) {
    fs::remove_all(folder);
    throw;
  }
}

Path ProjectFolder::folder_of(const Upload& upload) const {
  return folder_ / "uploads" / std::to_string(upload.number);
}

void ProjectFolder::read(Upload& upload, OnDoubt on_doubt) const {
  // Messages name the files as the person knows them.
  const std::string prefix = folder_of(upload) / "";
  std::vector<Path> files;
  for (const std::string& name : upload.files) files.emplace_back(prefix + name);
  try {
    Samples samples = read_samples(files, library_, upload.says, on_doubt);
    for (std::string& note : samples.notes) note = without(note, prefix);
    upload.read = std::make_shared<Samples>(std::move(samples));
  } catch (const Misread& misread) {
    throw Misread(Error(without(misread.what(), prefix)), misread.png());
  } catch (const Unlabelled& error) {
    throw Unlabelled(without(error.what(), prefix));
  } catch (const Error& error) {
    throw Error(without(error.what(), prefix));
  }
}

}  // namespace fewfont
