#include "synthesis/network/settings.h"

#include <cmath>
#include <sstream>

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/text/unicode.h"

namespace fewfont {
namespace {

std::vector<std::string> lines_of(std::string_view text, const Path& origin) try {
  return lines_of_text_file(text);
} catch (const Error& error) {
  throw Error(origin, error.what());
}

/// A value may stand in quotation marks, as other programs' settings do.
std::string unquoted(const std::string& value) {
  const bool is_quoted = value.size() > 2 && (value.front() == '"' || value.front() == '\'') &&
                         value.find(value.front(), 1) == value.size() - 1;
  return is_quoted ? unquoted(trimmed(value.substr(1, value.size() - 2))) : value;
}

}  // namespace

Settings::Settings(std::string_view text, Path origin) : origin_(std::move(origin)) {
  int number = 0;
  for (std::string line : lines_of(text, origin_)) {
    const std::string where = "line " + std::to_string(++number);
    line = trimmed(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    const std::size_t equals = line.find('=');
    const std::string name = trimmed(line.substr(0, equals));
    if (equals == std::string::npos || name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
      throw Error(origin_,
                  where + " is not of the form name = value, with a name of a to z, digits and _");
    }
    if (!values_.emplace(name, unquoted(trimmed(line.substr(equals + 1)))).second) {
      throw Error(origin_, where + " repeats a setting");
    }
  }
}

std::string Settings::word(const std::string& name) {
  if (!has(name)) throw Error(origin_, "the setting " + name + " is missing");
  read_.insert(name);
  return values_.at(name);
}

std::string Settings::choice(const std::string& name,
                             std::initializer_list<std::string_view> allowed) {
  std::string value = word(name);
  std::string listed;
  for (const std::string_view one : allowed) {
    if (one == value) return value;
    listed.append(listed.empty() ? "" : ", ").append(one);
  }
  throw Error(origin_, name + " must be one of " + listed + ", not '" + value + "'");
}

std::optional<std::string> Settings::take(const std::string& name) {
  auto entry = values_.extract(name);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

double Settings::number(const std::string& name, double least, double most) {
  const std::string text = word(name);
  const double value = parse_number(text).value_or(NAN);
  if (!(value >= least && value <= most)) {
    std::ostringstream cause;
    cause << name << " must be a number from " << least << " to " << most << ", not '" << text
          << "'";
    throw Error(origin_, cause.str());
  }
  return value;
}

int Settings::whole(const std::string& name, int least, int most, int multiple_of) {
  const double value = number(name, least, most);
  if (std::fmod(value, multiple_of) != 0) {
    throw Error(origin_, name + " must be a whole multiple of " + std::to_string(multiple_of));
  }
  return static_cast<int>(value);
}

void Settings::refuse_unread() const {
  for (const auto& [name, value] : values_) {
    if (!read_.contains(name)) throw Error(origin_, "there is no setting named " + name);
  }
}

std::string Settings::text() const {
  std::ostringstream text;
  for (const auto& [name, value] : values_) text << name << " = " << value << '\n';
  return text.str();
}

}  // namespace fewfont
