#pragma once

#include <deque>
#include <set>

#include "studio/project/project_json.h"

namespace fewfont {

/// One step in the life of a project, as its journal keeps it.
struct Change {
  enum class Kind : std::uint8_t { kEdit, kUndo, kRedo };

  Kind kind = Kind::kEdit;
  /// The page names each change, so that one which is sent twice is made once.
  std::string id = {};
  /// Edits in a row with the same gesture, such as one drag of a slider, are undone together.
  std::string gesture = {};
  Json patch = Json::object();
};

Json change_json(const Change& change);
Change change_from(const Json& stored);

/// A project, and the ways back and forward from it. A change takes time by its own size.
class History {
 public:
  /// The revisions at which the parts of the project last changed, as far back as `first`.
  struct Revisions {
    int first = 0;
    int latest = 0;
    int settings = 0;
    int uploads = 0;
    std::map<char32_t, int> drawings = {};
  };

  History() = default;
  /// Throws an Error or a Json::exception if it is not sound.
  explicit History(const Json& snapshot);
  Json snapshot() const;

  const Project& project() const { return project_; }
  const Revisions& revisions() const { return revisions_; }
  bool can_undo() const { return !undo_.empty(); }
  bool can_redo() const { return !redo_.empty(); }
  /// Whether one of the latest changes had that id.
  bool has_made(const std::string& id) const;
  /// The numbers of the uploads that the project has, or that undoing and redoing can bring back.
  std::set<int> uploads_in_reach() const;

  /// Calls `save` with the project as it will be, before anything is changed. If either throws,
  /// nothing is.
  void make(const Change& change, const std::function<void(const Project&)>& save = {});

 private:
  struct Step {
    std::string gesture;
    Json patch;
  };

  Project project_;
  Revisions revisions_;
  std::deque<Step> undo_, redo_;
  std::deque<std::string> ids_;
};

}  // namespace fewfont
