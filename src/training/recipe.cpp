#include "training/recipe.h"

namespace fewfont {
namespace {

float share(Settings& settings, const std::string& name, double most = 1) {
  return static_cast<float>(settings.number(name, 0, most));
}

}  // namespace

Recipe::Recipe(Settings settings)
    : shape(settings),
      episodes{.script_shares = {share(settings, "latin_share"), share(settings, "hangul_share"),
                                 share(settings, "han_share")},
               .library_share = share(settings, "library_share"),
               .augmentation = share(settings, "augmentation", 2)},
      losses{.stiffness = share(settings, "stiffness_loss", 100),
             .imitation = share(settings, "imitation_loss", 100),
             .smoothness = share(settings, "smoothness_loss", 100),
             .overlap = share(settings, "overlap_loss", 100),
             .stroke = share(settings, "stroke_loss", 100)},
      fonts_per_step(settings.whole("fonts_per_step", 1, 1024)),
      targets_per_font(settings.whole("targets_per_font", 1, 64)),
      learning_rate(settings.number("learning_rate", 0, 1)),
      weight_decay(settings.number("weight_decay", 0, 1)),
      seed(settings.whole("seed", 0, 1'000'000'000)),
      text(settings.text()) {
  settings.refuse_unread();
}

Recipe read_recipe(const Path& file) {
  return Recipe(Settings(read_file(file, kMebibyte), file));
}

}  // namespace fewfont
