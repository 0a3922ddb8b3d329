#include <iostream>
#include <span>

#include "commands.h"

namespace {

constexpr std::string_view kUsage = R"(Each LIST is a file that names one font on each line.

  fewfont-calibrate fit-advances LIST > src/finishing/spacing/advance_weights.inc
  fewfont-calibrate fit-bearings LIST > src/finishing/spacing/bearing_weights.inc
  fewfont-calibrate fit-kerning LIST > src/finishing/spacing/kerning_weights.inc
  fewfont-calibrate tracing LIST
  fewfont-calibrate kerning LIST LIST-THAT-CHOOSES-THE-PAIRS
)";

std::string run(std::span<char*> words) {
  const std::string_view command = words.empty() ? "" : words[0];
  if (words.size() == 2 && command == "fit-advances") return fewfont::fit_advances(words[1]);
  if (words.size() == 2 && command == "fit-bearings") return fewfont::fit_bearings(words[1]);
  if (words.size() == 2 && command == "fit-kerning") return fewfont::fit_kerning(words[1]);
  if (words.size() == 2 && command == "tracing") return fewfont::measure_tracing(words[1]);
  if (words.size() == 3 && command == "kerning")
    return fewfont::measure_kerning(words[1], words[2]);
  throw std::invalid_argument(std::string(kUsage));
}

}  // namespace

int main(int count, char** words) {
  try {
    std::cout << run(std::span(words, count).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
