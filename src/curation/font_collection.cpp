#include "curation/font_collection.h"

#include <variant>

#include "input/fonts/face_reader.h"
#include "input/fonts/font_file.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr int kFewestGlyphs = 8;

}  // namespace

std::vector<Path> find_fonts(std::span<const Path> places) {
  std::vector<Path> fonts;
  for (const Path& place : places) {
    if (!fs::is_directory(place)) {
      if (!fs::exists(place)) throw Error(place, "no such file or folder");
      fonts.push_back(place);
      continue;
    }
    const std::size_t before = fonts.size();
    for (const auto& entry : fs::recursive_directory_iterator(place)) {
      const bool hidden = entry.path().filename().string().starts_with('.');
      if (entry.is_regular_file() && is_font_name(entry) && !hidden) fonts.push_back(entry);
    }
    if (fonts.size() == before) throw Error(place, "the folder holds no fonts");
  }
  std::ranges::sort(fonts);
  fonts.erase(std::ranges::unique(fonts).begin(), fonts.end());
  return fonts;
}

std::vector<SourcedFace> read_faces(std::span<const std::vector<Path>> fonts,
                                    const std::function<bool(char32_t)>& wanted,
                                    std::vector<std::string>& skipped, const Progress& progress) {
  std::vector<std::variant<std::string, Face>> outcomes(fonts.size());
  ProgressCounter counter(progress, "Reading fonts", fonts.size());
  parallel_for(fonts.size(), [&](std::size_t i) {
    try {
      Face face = read_face(fonts[i], wanted);
      if (std::ranges::count_if(face.characters(), is_typical) < kFewestGlyphs) {
        throw Error(fonts[i].front(), "has too few Latin, Korean or Chinese glyphs with ink");
      }
      outcomes[i] = std::move(face);
    } catch (const Error& error) {
      outcomes[i] = error.what();
    }
    counter.add(1);
  });
  std::vector<SourcedFace> faces;
  for (std::size_t i = 0; i < fonts.size(); ++i) {
    if (Face* face = std::get_if<Face>(&outcomes[i])) {
      faces.push_back({fonts[i].front(), std::move(*face)});
    } else {
      skipped.push_back(std::get<std::string>(outcomes[i]));
    }
  }
  return faces;
}

}  // namespace fewfont
