#include "jobs.h"

#include "core/base/spread.h"
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/template/characters.h"
#include "support/photos.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

/// Evenly spread over a set.
std::u32string some_of(const std::string& name, std::size_t count) {
  const std::u32string all = charset(name);
  std::u32string some;
  for (const std::size_t i : spread(all.size(), count)) some += all[i];
  return some;
}

}  // namespace

std::vector<Job> make_jobs(const Workspace& workspace) {
  const auto font = [&](const std::string& face, const std::u32string& characters) {
    return workspace.write(face + std::to_string(characters.size()) + ".ttf",
                           font_of(library_face(face), characters));
  };
  Random random(1);
  const Face& hand = library_face("Handlee Regular");
  const auto photo = [&](const std::string& name, const Field& sheet, int side, float turn) {
    return workspace.write(name, photographed(sheet, {side, turn, 15}, random));
  };
  const std::u32string boxes = distinct(template_characters({{"latin-core"}}));
  const Field sheet = filled_template(boxes, boxes, {hand}, random);
  const Field page = written_page({U"HOAR", U"aegn"}, {hand}, Stationery::kLined, random);
  const Path latin = in_project("examples/latin");
  const Path hangul = in_project("examples/hangul");
  return {
      {"latin-core, 8 pictures", latin, "latin-core"},
      {"latin-core, 8 glyphs", font("Bitter Regular", U"AHORaegn"), "latin-core"},
      {"latin-core, 80 glyphs", font("Bitter Regular", some_of("ascii", 81).substr(1)),
       "latin-core"},
      {"latin-core, page, 12 MP", photo("page.jpg", page, 4000, 3), "latin-core", Format::kTtf,
       "HOARaegn"},
      {"latin-core, template, 1.2 MP", photo("small.jpg", sheet, 1270, 180), "latin-core"},
      {"latin-core, template, 12 MP", photo("large.jpg", sheet, 4000, 180), "latin-core"},
      {"latin-core, bolder, OTF", latin, "latin-core", Format::kOtf, "", 140},
      {"cyrillic, 8 pictures", latin, "cyrillic"},
      {"hangul-2350, 8 pictures", hangul, "hangul-2350"},
      {"hangul-2350, 80 glyphs", font("NanumBarunpen", some_of("hangul-2350", 80)), "hangul-2350"},
      {"hangul-2350, bolder", hangul, "hangul-2350", Format::kTtf, "", 140},
      {"hangul-2350, OTF", hangul, "hangul-2350", Format::kOtf},
      {"hangul-2350, WOFF2", hangul, "hangul-2350", Format::kWoff2},
      {"hangul-2350, UFO", hangul, "hangul-2350", Format::kUfoz},
      {"hangul, 8 pictures", hangul, "hangul"},
      {"hangul, 8 glyphs", font("NanumMyeongjo", U"가노뤄밥숲의짧훤"), "hangul"},
      {"hangul, extending 2,350", font("BM JUA", charset("hangul-2350")), "hangul"},
      {"gb2312, 8 glyphs", font("Ma Shan Zheng Regular", U"国家建我新永然道"), "gb2312"},
  };
}

}  // namespace fewfont
