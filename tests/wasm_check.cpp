// The WebAssembly core under Node, against the native program. `make test-wasm` runs this.
#include "core/text/charsets.h"
#include "core/text/unicode.h"
#include "input/fonts/font_file.h"
#include "pipeline/resource_files.h"
#include "support/specimens.h"

namespace fewfont {
namespace {

class Wasm : public testing::Test {
 protected:
  Outcome run(const std::string& samples, const std::string& set, const std::string& output) const {
    return workspace.run({"node", in_project("build/wasm/bin/fewfont-core.cjs"), shipped_model(),
                          shipped_library(), samples, set, output});
  }

  void expect_native_font(const char* face, std::u32string_view samples, const std::string& set,
                          const std::string& suffix) const {
    workspace.write("in.ttf", font_of(library_face(face), samples));
    ASSERT_THAT(run("in.ttf", set, "wasm" + suffix), Succeeds());
    // SSE2 rounds as WebAssembly does. With other rounding, near ties pick other content faces.
    ASSERT_THAT(workspace.run({"env", "ATEN_CPU_CAPABILITY=default", fewfont_program(), "generate",
                               "in.ttf", "--charset", set, "-o", "native" + suffix}),
                Succeeds());
    const FontFile wasm(workspace / ("wasm" + suffix));
    const FontFile native(workspace / ("native" + suffix));
    ASSERT_EQ(wasm.characters(), native.characters());
    const std::u32string characters = charset(set);
    float shared = 0;
    for (const char32_t c : characters)
      shared += shared_ink(wasm.glyph(c).outline, native.glyph(c).outline) / characters.size();
    std::cout << set << ": iou with the native font " << shared << '\n';
    EXPECT_GT(shared, 0.98);
    if (has_checker("ots-sanitize")) {
      EXPECT_THAT(workspace.run({"ots-sanitize", "wasm" + suffix}), Succeeds());
    }
  }

  Workspace workspace;
};

TEST_F(Wasm, MakesALatinFont) {
  expect_native_font("Arvo", U"HOARaegn", "latin-core", ".woff2");
}

TEST_F(Wasm, MakesAHangulFont) {
  expect_native_font("BM JUA", U"가노뤄밥숲의짧훤", "hangul-2350", ".ttf");
}

TEST_F(Wasm, NamesTheCauseOfBadInput) {
  workspace.write("in.ttf", "a letter to a friend");
  EXPECT_THAT(run("in.ttf", "ascii", "out.ttf"), FailsSaying("in.ttf: not a TrueType"));
}

}  // namespace
}  // namespace fewfont
