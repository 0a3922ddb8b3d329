#include "studio/project/project.h"

#include <format>

#include "core/base/error.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"

namespace fewfont {

void Project::draw(char32_t character, Drawing drawing) {
  constexpr std::size_t kMostDrawings = 2000;
  drawings.erase(character);
  if (drawing.empty()) return;
  check(drawing);
  if (drawings.size() == kMostDrawings)
    throw Error(std::format("a project holds at most {} drawings", kMostDrawings));
  drawings[character] = std::make_shared<const Drawing>(std::move(drawing));
}

void Project::add_extra(std::u32string characters) {
  std::erase_if(characters, [](char32_t c) { return !has_ink(c); });
  options.extra = distinct(options.extra + distinct(std::move(characters)));
}

void Project::swap_labels(char32_t a, char32_t b, const CharactersOf& characters_of) {
  auto first = drawings.extract(a);
  auto second = drawings.extract(b);
  if (first) drawings[b] = std::move(first.mapped());
  if (second) drawings[a] = std::move(second.mapped());
  for (Upload& upload : uploads) {
    for (const char32_t as_read : characters_of(upload)) {
      const char32_t label = upload.label_of(as_read);
      if (label == a || label == b) upload.labels[as_read] = label == a ? b : a;
    }
    std::erase_if(upload.labels, [](const auto& label) { return label.first == label.second; });
  }
}

void Project::remove(char32_t character, std::optional<int> number,
                     const CharactersOf& characters_of) {
  if (drawings.erase(character) > 0) return;
  const auto upload = std::ranges::find(uploads, number, &Upload::number);
  if (upload == uploads.end()) return;
  bool is_emptied = true;
  for (const char32_t as_read : characters_of(*upload)) {
    if (upload->label_of(as_read) == character) upload->labels[as_read] = 0;
    is_emptied = is_emptied && upload->label_of(as_read) == 0;
  }
  if (is_emptied) uploads.erase(upload);
}

}  // namespace fewfont
