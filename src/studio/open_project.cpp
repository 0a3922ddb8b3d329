#include "studio/open_project.h"

#include "core/base/deferred.h"

namespace fewfont {

OpenProject::OpenProject(Resources resources, Storage& storage, const Path& folder)
    : resources_(std::move(resources)),
      reader_{storage.scratch(), resources_.library, resources_.segmenter},
      files_(storage, folder) {
  history_ = files_.load([&](const Project& project, const auto& numbers) {
    std::map<char32_t, std::string> contents;
    if (project.drawings.empty() && uploaded_in(project)->sources.empty()) return contents;
    for (const auto& [character, number] : numbers) {
      if (!any_has(resources_.library, character)) continue;
      const std::vector<std::string> names =
          typeface_for(project, uploaded_in(project)).contents_for(character, number + 1);
      if (!names.empty()) contents[character] = names[number % names.size()];
    }
    return contents;
  });
  next_upload_ = files_.free_upload_number(history_);
}

const Samples& OpenProject::reading_of(const Upload& upload) {
  if (readings_.contains(upload.number)) return readings_.at(upload.number);
  std::optional<Samples> reading;
  try {
    reading = files_.reading_of(upload);
    if (!reading) {
      reading = reader_.samples(upload, files_.files_of(upload), OnDoubt::kNote);
      if (!reading->font) files_.store_reading(upload, *reading);
    }
  } catch (const Error& error) {
    // One lost file must not lock the person out of the rest.
    if (!reading) reading = {{}, {}, {error.what()}};
  }
  return readings_[upload.number] = std::move(*reading);
}

const std::shared_ptr<const UploadedSamples>& OpenProject::uploaded_in(const Project& project) {
  if (uploaded_ && project.uploads == uploads_) return uploaded_;
  std::vector<const Samples*> readings;
  DeferredBatch batch;
  for (const Upload& upload : project.uploads)
    batch.attempt([&] { readings.push_back(&reading_of(upload)); });
  batch.finish();
  uploaded_ = std::make_shared<const UploadedSamples>(
      uploaded_samples(project.uploads, readings, resources_.library));
  uploads_ = project.uploads;
  return uploaded_;
}

void OpenProject::commit(const Change& change) {
  if (is_erased_) throw Error("this font has been deleted");
  history_.make(change, [&](const Project& next) {
    uploaded_in(next);  // throws if they cannot be placed
    files_.append(history_.revisions().latest + 1, change);
  });
}

void OpenProject::make(Change change, const Edit& edit) {
  const std::scoped_lock lock(state_mutex_);
  if (history_.has_made(change.id)) return;
  if (edit) {
    Project next = history_.project();
    edit(next, *uploaded_in(next),
         [&](const Upload& upload) { return characters_of(reading_of(upload).glyphs); });
    change.patch = difference(history_.project(), next);
  }
  commit(change);
}

void OpenProject::add(Intake& intake) {
  const std::scoped_lock lock(state_mutex_);
  Project next = history_.project();
  for (NewUpload& taken : intake.uploads) {
    taken.upload.number = next_upload_++;
    next.uploads.push_back(taken.upload);
    readings_[taken.upload.number] = taken.samples;
  }
  for (const auto& entry : intake.strings) next.add_extra(entry.second);
  const Change change{.patch = difference(history_.project(), next)};
  if (change.patch.empty()) return;
  try {
    uploaded_in(next);
    for (const auto& [upload, files, samples] : intake.uploads) {
      files_.store(upload, files);
      if (!samples.font) files_.store_reading(upload, samples);
    }
    commit(change);
  } catch (const Error&) {
    for (const NewUpload& taken : intake.uploads) files_.erase_upload(taken.upload.number);
    throw;
  }
}

void OpenProject::view(const std::function<void(const History&, const UploadedSamples&)>& look) {
  const std::scoped_lock lock(state_mutex_);
  look(history_, *uploaded_in(history_.project()));
}

Folder OpenProject::exported() {
  const std::scoped_lock lock(state_mutex_);
  return files_.exported(history_.project());
}

void OpenProject::erase() {
  const std::scoped_lock lock(state_mutex_);
  files_.erase();
  is_erased_ = true;
}

Typeface& OpenProject::typeface_for(const Project& project,
                                    std::shared_ptr<const UploadedSamples> uploaded) {
  if (!typeface_ || std::tie(project.drawings, project.pen, uploaded) != typeface_of_) {
    typeface_.reset();
    typeface_.emplace(resources_, sample_maker_.samples(project, *uploaded, resources_.library));
    typeface_of_ = {project.drawings, project.pen, std::move(uploaded)};
  }
  return *typeface_;
}

void OpenProject::with_typeface(const Progress& progress,
                                const std::function<void(Typeface&, const Project&)>& work) {
  const std::scoped_lock lock(typeface_mutex_);
  // The caller may have given up while it waited.
  if (progress) progress("Waiting", 0, 0);
  std::unique_lock state_lock(state_mutex_);
  const Project project = history_.project();
  std::shared_ptr<const UploadedSamples> uploaded = uploaded_in(project);
  state_lock.unlock();
  work(typeface_for(project, std::move(uploaded)), project);
}

}  // namespace fewfont
