// Training and evaluating tiny networks, through the command line.
#include <nlohmann/json.hpp>

#include "core/font/pack.h"
#include "input/fonts/font_file.h"
#include "platform/pack_file.h"
#include "support/specimens.h"
#include "synthesis/network/safetensors.h"

namespace fewfont {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr std::u32string_view kLetters = U"AHLOSTX";

const Words tiny_mover = {"fine_channels=16",   "middle_channels=16", "coarse_channels=16",
                          "style_channels=16",  "encoder_blocks=1",   "mover_blocks=1",
                          "painter_blocks=1",   "fonts_per_step=1",   "targets_per_font=3",
                          "learning_rate=0.01", "augmentation=0",     "library_share=1"};
const Words tiny_image_to_image = {"resolution=64", "width=8", "batch_size=4",
                                   "learning_rate=0.003"};

/// Its validation font is its training font again, so a score there shows what was learned by
/// heart.
class Training : public testing::Test {
 protected:
  Training() {
    const auto cut = [](const char* name) {
      return library_face(name).subset([](char32_t c) { return kLetters.contains(c); });
    };
    std::vector<Face> dataset(2, cut("Alpha Slab One Regular"));
    dataset[1].info().split = Split::kValidation;
    dataset[1].info().name = "<b>\"Slab\" & co";
    workspace.write("data.pack", pack(dataset));
    workspace.write("library.pack", pack({{cut("Noto Sans CJK SC")}}));
  }

  static Words command(const std::string& recipe, const Words& changes, const std::string& run,
                       int steps) {
    Words words = {fewfont_program(),
                   "train",
                   in_project("recipes/" + recipe + ".recipe"),
                   "--data",
                   "data.pack",
                   "--library",
                   "library.pack",
                   "-o",
                   run,
                   "--steps",
                   std::to_string(steps)};
    for (const std::string& change : changes) words.insert(words.end(), {"--set", change});
    // Tests run side by side, and a fixed number of threads gives the same sums.
    words.insert(words.begin(), {"env", "OMP_NUM_THREADS=1", "MKL_NUM_THREADS=1"});
    return words;
  }

  Outcome train(const std::string& recipe, const Words& changes, const std::string& run,
                int steps) const {
    return workspace.run(command(recipe, changes, run, steps));
  }

  nlohmann::json scores_of(const std::string& run) const {
    EXPECT_THAT(workspace.fewfont({"evaluate", run + "/model.safetensors", "--data", "data.pack",
                                   "--library", "library.pack", "-o", "report"}),
                Succeeds());
    return nlohmann::json::parse(workspace.read("report/results.json"))["models"][0];
  }

  std::map<std::string, std::string> weights_of(const std::string& run) const {
    std::map<std::string, std::string> weights;
    for (const auto& [name, tensor] :
         read_safetensors(workspace / run / "model.safetensors").tensors) {
      weights[name] = tensor.bytes;
    }
    return weights;
  }

  Workspace workspace;
};

class PictureRecipe : public Training, public testing::WithParamInterface<const char*> {};

TEST_P(PictureRecipe, OverfitsATinySet) {
  // Without its connections, all that a network knows of the character passes its narrowest layer.
  const Words wider = {"resolution=128", "width=8", "batch_size=4", "learning_rate=0.001"};
  const bool unconnected = std::string_view(GetParam()).ends_with("no-connections");
  ASSERT_THAT(
      train(GetParam(), unconnected ? wider : tiny_image_to_image, "run", unconnected ? 500 : 300),
      Succeeds());
  EXPECT_GT(scores_of("run")["all"]["iou"], 0.8);
}

INSTANTIATE_TEST_SUITE_P(All, PictureRecipe,
                         testing::Values("paper", "pix2pix", "zi2zi", "ablations/filled-content",
                                         "ablations/no-connections", "ablations/no-ssim",
                                         "ablations/no-feature-matching",
                                         "ablations/separate-encoders"));

TEST_F(Training, MoveThenDrawOverfitsATinySet) {
  ASSERT_THAT(train("cpu", tiny_mover, "start", 1), Succeeds());
  ASSERT_THAT(train("cpu", tiny_mover, "run", 400), Succeeds());
  EXPECT_GT(scores_of("run")["all"]["iou"], scores_of("start")["all"]["iou"].get<double>() + 0.1);
  EXPECT_THAT(workspace.read("run/loss.tsv"), testing::StartsWith("step\tminutes"));
  EXPECT_THAT(workspace.read("run/sheet.pgm"), testing::StartsWith("P5"));
}

TEST_F(Training, ADiscriminatorLearnsToTellPaintedGlyphsFromTrueOnes) {
  ASSERT_THAT(train("finishing", tiny_mover, "start", 1), Succeeds());
  ASSERT_THAT(train("finishing", tiny_mover, "run", 300), Succeeds());
  EXPECT_GT(scores_of("run")["all"]["iou"], scores_of("start")["all"]["iou"].get<double>() + 0.05);
  const std::string losses = workspace.read("run/loss.tsv");
  EXPECT_THAT(losses, HasSubstr("\tdiscriminator\n"));
  // It is 1 where the discriminator can only guess.
  EXPECT_LT(std::stod(losses.substr(losses.rfind('\t'))), 0.9);
  EXPECT_TRUE(std::ranges::none_of(weights_of("run"), [](const auto& weight) {
    return weight.first.starts_with("discriminator");
  }));
}

TEST_F(Training, TheReaderOverfitsATinySet) {
  EXPECT_THAT(train("reader", {"width=4", "batch_size=16", "learning_rate=0.02"}, "run", 80).output,
              HasSubstr("validation\t1.0"));
}

TEST_F(Training, ResumesAfterAKillAsIfUnbroken) {
  for (const auto& [recipe, changes] :
       {std::pair("cpu", tiny_mover), std::pair("finishing", tiny_mover),
        std::pair("pix2pix", tiny_image_to_image)}) {
    const std::string broken = recipe + std::string("-broken");
    Words killed = command(recipe, changes, broken, 40);
    killed.insert(killed.end(), {"--checkpoint-seconds", "0"});
    killed.insert(
        killed.begin(),
        {"sh", "-c",
         R"("$@" & while [ ! -f "$0/loss.tsv" ] && kill -0 $!; do sleep 0.01; done; kill -9 $!; wait)",
         broken});
    workspace.run(killed);
    const Outcome resumed = train(recipe, changes, broken, 40);
    ASSERT_THAT(resumed, Succeeds());
    EXPECT_THAT(resumed.output, testing::ContainsRegex("from step ([1-9]|[1-3][0-9]) of 40"));
    ASSERT_THAT(train(recipe, changes, recipe, 40), Succeeds());
    EXPECT_TRUE(weights_of(broken) == weights_of(recipe)) << recipe;
  }
}

TEST_F(Training, RecordsTheLicencesOfAllThatItLearnedFrom) {
  const auto licences = [&](const char* run) {
    return read_safetensors(workspace / run / "model.safetensors").stated("licences");
  };
  ASSERT_THAT(train("cpu", tiny_mover, "open", 1), Succeeds());
  EXPECT_EQ(licences("open"), "OFL-1.1");
  for (const char* name : {"data.pack", "library.pack"}) {
    std::vector<Face> faces = read_pack(workspace / name);
    for (Face& face : faces) face.info().licence = "";
    workspace.write(name, pack(faces));
  }
  ASSERT_THAT(train("cpu", tiny_mover, "own", 1), Succeeds());
  EXPECT_EQ(licences("own"), "other");
  Words tuning = command("cpu", tiny_mover, "tuned", 1);
  tuning.insert(tuning.end(), {"--start-from", "open/model.safetensors"});
  ASSERT_THAT(workspace.run(tuning), Succeeds());
  ASSERT_THAT(train("cpu", tiny_mover, "tuned", 2), Succeeds());
  EXPECT_EQ(licences("tuned"), "other OFL-1.1");
}

TEST_F(Training, PublicDomainFontsPutNoTermsOnTheModel) {
  std::vector<Face> faces = read_pack(workspace / "data.pack");
  for (Face& face : faces) face.info().licence = "public-domain";
  workspace.write("data.pack", pack(faces));
  ASSERT_THAT(train("cpu", tiny_mover, "run", 1), Succeeds());
  EXPECT_EQ(read_safetensors(workspace / "run/model.safetensors").stated("licences"), "OFL-1.1");
}

TEST_F(Training, RefusesAWrongRecipeOrAnotherRunsFolder) {
  EXPECT_THAT(train("paper", {"widht=8"}, "run", 1), FailsSaying("no setting named widht"));
  EXPECT_THAT(train("paper", {"seed=1\n\uFEFFwidth=8"}, "run", 1),
              FailsSaying("line 2 is not of the form"));
  EXPECT_THAT(train("paper", {"resolution=100"}, "run", 1),
              FailsSaying("resolution must be one of"));
  ASSERT_THAT(train("paper", tiny_image_to_image, "run", 1), Succeeds());
  const std::string model = workspace.read("run/model.safetensors");
  EXPECT_THAT(train("zi2zi", tiny_image_to_image, "run", 2), FailsSaying("another recipe"));
  EXPECT_TRUE(workspace.read("run/model.safetensors") == model);
}

TEST_F(Training, APaperModelWritesAFontAndAReport) {
  ASSERT_THAT(train("paper", tiny_image_to_image, "run", 200), Succeeds());
  const Face& face = library_face("Alpha Slab One Regular");
  workspace.write("in.ttf", font_of(face, U"AHLO"));
  ASSERT_THAT(workspace.fewfont({"generate", "in.ttf", "--text", "STX", "--model",
                                 "run/model.safetensors", "-o", "out.ttf"}),
              Succeeds());
  EXPECT_GT(
      shared_shape(FontFile(workspace / "out.ttf").glyph('T').outline, face.glyph('T').outline),
      0.75);

  const nlohmann::json scores = scores_of("run");
  EXPECT_EQ(scores["by_style"][0]["font"], "<b>\"Slab\" & co");
  EXPECT_EQ(scores["by_glyph"].size(), kLetters.size() - 4);
  EXPECT_EQ(scores["all"]["legibility_of_truth"], 1);
  EXPECT_TRUE(scores["thin"]["ssim"].is_null());
  const std::string page = workspace.read("report/report.html");
  EXPECT_THAT(page, HasSubstr("&#60;b&#62;&#34;Slab&#34; &#38; co"));
  EXPECT_THAT(page, HasSubstr("<td class='sample'><svg"));
}

}  // namespace
}  // namespace fewfont
