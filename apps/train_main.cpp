// `fewfont train` for machines that have LibTorch and nothing else.
#include <iostream>
#include <vector>

#include "base/memory.h"
#include "training/train.h"

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 5 && words.size() != 6) {
    std::cerr << "usage: fewfont-train LIBRARY RECIPE DATA RUN MINUTES [MODEL_TO_START_FROM]\n";
    return 2;
  }
  fewfont::keep_freed_memory();
  fewfont::train({.recipe = words[1],
                  .data = words[2],
                  .library = words[0],
                  .run = words[3],
                  .start_from = words.size() == 6 ? words[5] : "",
                  .minutes = std::strtod(words[4].c_str(), nullptr)},
                 std::cerr);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont-train: " << error.what() << '\n';
  return 1;
}
