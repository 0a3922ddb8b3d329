#pragma once

#include "platform/browser/page.h"
#include "studio/json.h"
#include "studio/storage.h"

namespace fewfont {

/// The browser's database. All that one call writes is stored in one transaction after it, and the
/// page has the studio forget its state if that fails.
class PageStorage : public Storage {
 public:
  std::optional<std::string> read(const Path& file) const override {
    std::string bytes = from_page("file " + file.string());
    if (bytes.empty()) return std::nullopt;
    return bytes;
  }
  std::vector<std::string> names_in(const Path& folder) const override {
    return Json::parse(from_page("names " + folder.string()));
  }
  void write(const Path& file, std::string_view bytes) override {
    to_page("write " + file.string(), bytes);
  }
  void remove(const Path& place) override { to_page("remove " + place.string(), ""); }
  Path shown(const Path& file) const override { return file.filename(); }
  Path scratch() const override { return "/scratch"; }
};

}  // namespace fewfont
