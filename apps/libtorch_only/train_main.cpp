// `fewfont train` for machines that have LibTorch and nothing else.
#include <iostream>
#include <span>
#include <vector>

#include "platform/system.h"
#include "training/train.h"

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const double minutes = words.size() < 5 ? 0 : std::strtod(words[4].c_str(), nullptr);
  if (!(minutes > 0)) {
    std::cerr << "usage: fewfont-train LIBRARY RECIPE DATA RUN MINUTES [MODEL_TO_START_FROM] "
                 "[SETTING=VALUE...]\n";
    return 2;
  }
  fewfont::TrainOptions options;
  options.library = words[0];
  options.recipe = words[1];
  options.data = words[2];
  options.run = words[3];
  options.minutes = minutes;
  for (const std::string& word : std::span(words).subspan(5)) {
    if (word.ends_with(".safetensors")) {
      options.start_from = word;
    } else {
      options.changes.push_back(word);
    }
  }
  fewfont::keep_freed_memory(/*of_any_size=*/true);
  fewfont::train(options, std::cerr);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont-train: " << error.what() << '\n';
  return 1;
}
