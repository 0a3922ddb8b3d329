#pragma once

#include "studio/routes/routes.h"
#include "studio/server/folder_storage.h"
#include "support/specimens.h"

namespace fewfont {

/// The studio on a folder, asked as its page asks. tests/browser has the page itself.
class StudioTest : public testing::Test {
 protected:
  struct Answer {
    int status;
    Json json;
    std::string bytes;
  };

  StudioTest() { restart(); }

  /// Opens the first font.
  void restart(GeneratorFactory generator_for = {});

  Answer ask(const std::string& action, Json given = Json::object(), const std::string& bytes = "");
  /// Fails the test unless the request succeeds.
  Answer call(const std::string& action, Json given = Json::object(),
              const std::string& bytes = "");

  /// Returns what it changed.
  Json edit(Json given);
  void set(const Json& settings) { edit({{"kind", "settings"}, {"settings", settings}}); }
  /// One edit for each stroke.
  void draw(const std::string& character, const Json& strokes);
  Answer send(const Folder& files, const Json& says = Json::object());
  /// Fails the test if the files are refused as a whole.
  Json upload(const Folder& files, const Json& says = Json::object());

  /// All that the page would show, without the revision.
  Json state();
  std::map<char32_t, Glyph> samples();
  std::u32string characters();
  std::string preview(const std::string& text) { return call("preview", {{"text", text}}).bytes; }
  std::string download(const std::string& format = "ttf") {
    return call("download", {{"format", format}}).bytes;
  }

  static const Model& shipped();
  static Folder examples(const std::string& script);
  static std::string picture(char32_t character, float scale = 0.3F);

  const Json bar = Json::parse("[[[0, 0], [0, 700]]]");
  const Json corner = Json::parse("[[[0, 700], [0, 0]], [[0, 0], [400, 0]]]");

  Workspace workspace;
  std::optional<FolderStorage> storage;
  std::optional<Routes> routes;
  std::string id;
  /// Called while a request is deferred.
  std::function<void()> meet_needs;

 private:
  int edits_ = 0;
};

}  // namespace fewfont
