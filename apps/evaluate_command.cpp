#include <iostream>

#include "commands.h"
#include "core/text/charsets.h"
#include "pipeline/trainer.h"
#include "progress_bar.h"
#include "text_files.h"
#include "training/evaluation/evaluate.h"

namespace fewfont {
namespace {

struct Arguments {
  EvaluateOptions options;
  std::string split = "validation";
  std::string samples, targets;
};

}  // namespace

void add_evaluate_command(CLI::App& app) {
  const auto given = std::make_shared<Arguments>();
  EvaluateOptions& options = given->options;
  options.models = {shipped_model()};
  options.library = shipped_library();
  options.reader = shipped_classifier();
  CLI::App* command =
      app.add_subcommand("evaluate", "Score models on fonts that they have not seen");
  command->add_option("MODELS", options.models, "Model files (default: the shipped one)");
  command->add_option("--data", options.data, "A dataset from `fewfont dataset`")->required();
  command->add_option("-o,--output", options.output, "A folder for results.json and report.html")
      ->required();
  command->add_option("--task", options.task.name, "What to draw")
      ->check(CLI::IsMember(std::vector<std::string>(kTaskNames.begin(), kTaskNames.end())))
      ->capture_default_str();
  command->add_option("--split", given->split, "Which fonts to score on")
      ->check(CLI::IsMember({"validation", "test"}))
      ->capture_default_str();
  auto* count = command
                    ->add_option("--sample-count", options.task.sample_count,
                                 "How many samples each font gives, at random")
                    ->check(CLI::PositiveNumber)
                    ->capture_default_str();
  command->add_option("--samples", given->samples, "The characters that every font gives")
      ->excludes(count);
  command->add_option("--text", given->targets, "Characters to score, in place of the task's");
  command->add_option("--limit", options.task.most_fonts, "Score only this many fonts")
      ->check(CLI::PositiveNumber);
  command->add_option("--reader", options.reader,
                      "A legibility classifier other than the shipped one");
  command->add_option("--library", options.library, "A content library other than the shipped one");
  command->footer(
      "  fewfont evaluate runs/paper/model.safetensors --data fonts.pack --task capitals -o "
      "report");
  command->callback([given] {
    EvaluationTask& task = given->options.task;
    task.split = given->split == "test" ? Split::kTest : Split::kValidation;
    task.samples = distinct(typed_text("--samples", given->samples));
    task.targets = distinct(typed_text("--text", given->targets));
    trainer("evaluate").evaluate(given->options, progress_bar(), std::cout);
  });
}

}  // namespace fewfont
