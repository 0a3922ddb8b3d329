#pragma once

#include <mutex>

#include "pipeline/make_font.h"
#include "studio/project_folder.h"

namespace fewfont {

/// One open project and the glyphs drawn for it so far. Any thread may call. Edits never wait for
/// the model, and calls that need the model take turns.
class OpenProject {
 public:
  /// The project at one moment.
  struct State {
    Project project;
    std::shared_ptr<const Samples> samples;
  };

  /// Glyphs in the order of their certainty, least first.
  struct Survey {
    std::u32string ranked;
    std::size_t total = 0;  // how many there will be
  };

  OpenProject(const Resources& resources, const Path& folder);

  const Path& folder() const { return folder_.path(); }
  std::span<const Face> library() const { return resources_.library; }
  State state() const;

  /// An edit is on disk when it returns. One that throws changes nothing.
  void edit_samples(const std::function<void(Project&)>& edit);
  void edit_settings(const std::function<void(Project&)>& edit);
  void upload(std::span<const DroppedFile> files);

  /// The font with only these characters, as far as it can have them.
  DraftFont preview(const std::u32string& characters, const Progress& progress);
  /// By their numbers: the first drawing of the character, the chosen one, and a few that differ
  /// most from them. They are in an em of `kDrawingEm`.
  std::map<int, Outline> alternatives(char32_t character, const Progress& progress);
  /// Draws a few more glyphs of the whole font, so that the caller can stop or go on.
  Survey survey(const Progress& progress);
  FinishedFont download(FontFormat format, const Progress& progress);

 private:
  void commit(Project project, bool samples_changed);
  /// Calls `work(typeface, options)` for the latest state when no other call is using the model.
  auto with_typeface(const Progress& progress, const auto& work);

  Resources resources_;
  ProjectFolder folder_;

  mutable std::mutex state_mutex_;
  State state_;

  std::mutex typeface_mutex_;
  std::optional<Typeface> typeface_;
  std::shared_ptr<const Samples> typeface_samples_;
};

}  // namespace fewfont
