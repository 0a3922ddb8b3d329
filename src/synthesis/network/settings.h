#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/base/path.h"

namespace fewfont {

/// Lines of `name = value`, as a recipe has them; `#` starts a comment.
class Settings {
 public:
  /// `origin` names the text in messages.
  Settings(std::string_view text, Path origin);

  bool has(const std::string& name) const { return values_.contains(name); }

  std::string word(const std::string& name);
  /// One of the `allowed` words.
  std::string choice(const std::string& name, std::initializer_list<std::string_view> allowed);
  /// From 0 to `most`.
  float amount(const std::string& name, double most) {
    return static_cast<float>(number(name, 0, most));
  }
  double number(const std::string& name, double least, double most);
  int whole(const std::string& name, int least, int most, int multiple_of = 1);

  /// Removes a setting, and returns its value if there was one.
  std::optional<std::string> take(const std::string& name);
  /// Adds those of `other`'s settings that this lacks.
  void fill_from(const Settings& other) {
    values_.insert(other.values_.begin(), other.values_.end());
  }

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
