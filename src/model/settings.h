#pragma once

#include <map>
#include <set>
#include <string>

#include "base/files.h"

namespace fewfont {

/// Lines of `name = value`, as a recipe has them; `#` starts a comment.
class Settings {
 public:
  /// `origin` names the text in messages.
  Settings(std::string_view text, Path origin);

  std::string word(const std::string& name);
  double number(const std::string& name, double least, double most);
  int whole(const std::string& name, int least, int most, int multiple_of = 1);

  /// Refuses a setting that nothing has asked for, which is most likely misspelt.
  void refuse_unread() const;

  /// The settings in order, without comments.
  std::string text() const;

 private:
  Path origin_;
  std::map<std::string, std::string> values_;
  std::set<std::string> read_;
};

}  // namespace fewfont
