#include "pipeline/typeface/notices.h"

#include <format>
#include <map>

namespace fewfont {

void add_notices(DraftFont& font, const std::optional<SampleFont>& source,
                 std::span<const Face* const> contents, bool open_font_licence) {
  if (source && !source->copyright.empty()) font.copyright = source->copyright + '\n';
  font.copyright += "Made with fewfont.";
  std::map<std::string, const FaceInfo*> by_name;
  for (const Face* face : contents) by_name.emplace(face->info().name, &face->info());
  for (const auto& [name, info] : by_name) {
    font.copyright +=
        std::format("\nDraws on {}{}. {}", name,
                    info->licence.empty() ? "" : " (" + info->licence + ")", info->copyright);
  }
  if (open_font_licence) {
    font.licence = "This Font Software is licensed under the SIL Open Font License, Version 1.1.";
    font.licence_url = "https://openfontlicense.org";
  }
  if (source && !source->licence.empty()) {
    font.licence += (font.licence.empty() ? "" : "\n") +
                    ("The sample glyphs came with these terms: " + source->licence);
  }
}

}  // namespace fewfont
