#pragma once

#include "studio/open_project.h"

namespace fewfont {

/// A project that this storage does not have, or cannot load. Edits for it are worth keeping.
class UnavailableProject : public Error {
 public:
  using Error::Error;
};

/// The fonts that a person keeps in one storage. The first lies at its top, the others under
/// fonts/, and fonts.json lists them. Any thread may call.
class ProjectList {
 public:
  struct Entry {
    /// Random, so that an edit meant for one project never reaches another.
    std::string id;
    bool is_at_top = false;
    std::string title = {};
  };

  /// Makes an empty project if there is none.
  ProjectList(Resources resources, Storage& storage);

  /// The newest last.
  std::vector<Entry> entries();
  /// Throws UnavailableProject.
  std::shared_ptr<OpenProject> open(const std::string& id);

  // These return the id of the new project.
  std::string create();
  /// From the files of a saved project; `name` is for messages.
  std::string import(const Path& name, const Folder& files);

  void set_title(const std::string& id, const std::string& title);
  void erase(const std::string& id);

 private:
  const Entry& entry_of(const std::string& id) const;
  Entry new_entry() const;
  void store(std::vector<Entry> entries);
  /// Returns its id.
  std::string append(const Entry& entry);

  Resources resources_;
  Storage& storage_;
  std::mutex mutex_;
  std::vector<Entry> entries_;
  std::map<std::string, std::weak_ptr<OpenProject>> open_;
  /// The ones used last stay open, with the glyphs drawn for them.
  std::array<std::shared_ptr<OpenProject>, 2> recent_;
};

}  // namespace fewfont
