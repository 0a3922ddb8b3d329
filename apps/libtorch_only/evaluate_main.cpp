// `fewfont evaluate` on the test split, for machines that have LibTorch and nothing else.
#include <iostream>

#include "platform/system.h"
#include "training/evaluation/evaluate.h"

int main(int argc, char** argv) try {
  if (argc < 7) {
    std::cerr << "usage: fewfont-evaluate LIBRARY READER DATA TASK FOLDER MODEL...\n";
    return 2;
  }
  fewfont::EvaluateOptions options;
  options.library = argv[1];
  options.reader = argv[2];
  options.data = argv[3];
  options.task.name = argv[4];
  options.task.split = fewfont::Split::kTest;
  options.output = argv[5];
  options.models.assign(argv + 6, argv + argc);
  fewfont::keep_freed_memory();
  fewfont::evaluate(options, {}, std::cout);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont-evaluate: " << error.what() << '\n';
  return 1;
}
