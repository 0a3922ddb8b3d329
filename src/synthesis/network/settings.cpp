#include "synthesis/network/settings.h"

#include <cmath>
#include <sstream>

#include "core/base/error.h"
#include "core/base/numbers.h"

namespace fewfont {
namespace {

std::string trimmed(const std::string& text) {
  constexpr std::string_view kBlanks = " \t\r";
  const std::size_t first = text.find_first_not_of(kBlanks);
  return first == std::string::npos
             ? ""
             : text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

}  // namespace

Settings::Settings(std::string_view text, Path origin) : origin_(std::move(origin)) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (text.find('\0') != std::string_view::npos)
    throw Error(origin_, "a recipe must be UTF-8 text");
  std::istringstream lines{std::string(text)};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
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
    if (!values_.emplace(name, trimmed(line.substr(equals + 1))).second) {
      throw Error(origin_, where + " repeats a setting");
    }
  }
}

std::string Settings::word(const std::string& name) {
  if (!values_.contains(name)) throw Error(origin_, "the setting " + name + " is missing");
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
