#include <iostream>

#include "commands.h"
#include "pipeline/trainer.h"
#include "platform/system.h"
#include "training/train.h"

namespace fewfont {

void add_train_command(CLI::App& app) {
  const auto options = std::make_shared<TrainOptions>();
  options->library = shipped_library();
  CLI::App* command = app.add_subcommand("train", "Train a model, or resume its training");
  command->add_option("RECIPE", options->recipe, "A recipe file, such as recipes/cpu.recipe")
      ->required();
  command->add_option("--data", options->data, "A dataset from `fewfont dataset`")->required();
  command->add_option("-o,--output", options->run, "The run's folder")->required();
  auto* steps = command->add_option("--steps", options->steps, "Stop after this many steps in all");
  auto* minutes =
      command->add_option("--minutes", options->minutes,
                          "Stop after this long in all (default: the recipe's epochs, or 60)");
  steps->check(CLI::PositiveNumber)->excludes(minutes->check(CLI::PositiveNumber));
  command->add_option("--set", options->changes, "NAME=VALUE, in place of the recipe's; repeatable")
      ->allow_extra_args(false);
  command->add_option("--start-from", options->start_from,
                      "A model to take the first weights from");
  command->add_option("--library", options->library,
                      "A content library other than the shipped one");
  command
      ->add_option("--checkpoint-seconds", options->checkpoint_seconds,
                   "The time between checkpoints")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();
  command->footer(
      "  fewfont train recipes/cpu.recipe --data fonts.pack --minutes 30 -o runs/first");
  command->callback([options] {
    keep_freed_memory(/*of_any_size=*/true);
    trainer("train").train(*options, std::cerr);
  });
}

}  // namespace fewfont
