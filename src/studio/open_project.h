#pragma once

#include <mutex>

#include "pipeline/typeface/typeface.h"
#include "studio/project/project_files.h"
#include "studio/sample_maker.h"
#include "studio/uploads/intake.h"

namespace fewfont {

/// One open project and the glyphs drawn for it so far. Any thread may call. Edits never wait for
/// the model, and calls that need the model take turns.
class OpenProject {
 public:
  OpenProject(Resources resources, Storage& storage, const Path& folder);

  const UploadReader& reader() const { return reader_; }

  using Edit = std::function<void(Project&, const UploadedSamples&, const CharactersOf&)>;
  /// A change is stored when it returns, and one that throws changes nothing. `edit` gives the
  /// patch of a change of that kind.
  void make(Change change, const Edit& edit = {});
  /// Adds the uploads and the strings' characters in one change.
  void add(Intake& intake);

  /// Calls `look` while nothing changes.
  void view(const std::function<void(const History&, const UploadedSamples&)>& look);
  Folder exported();
  void erase();

  /// Calls `work` for the latest state, when no other call is using the model. Throws an Error if
  /// there are no samples.
  void with_typeface(const Progress& progress,
                     const std::function<void(Typeface&, const Project&)>& work);

 private:
  const Samples& reading_of(const Upload& upload);
  const std::shared_ptr<const UploadedSamples>& uploaded_in(const Project& project);
  void commit(const Change& change);
  Typeface& typeface_for(const Project& project, std::shared_ptr<const UploadedSamples> uploaded);

  Resources resources_;
  UploadReader reader_;

  std::mutex state_mutex_;
  ProjectFiles files_;
  History history_;
  int next_upload_ = 0;
  bool is_erased_ = false;
  std::map<int, Samples> readings_;  // by upload
  std::vector<Upload> uploads_;      // those that `uploaded_` is of
  std::shared_ptr<const UploadedSamples> uploaded_;

  std::mutex typeface_mutex_;
  SampleMaker sample_maker_;
  std::optional<Typeface> typeface_;
  /// What `typeface_` was made from.
  std::tuple<Drawings, std::optional<float>, std::shared_ptr<const UploadedSamples>> typeface_of_;
};

}  // namespace fewfont
