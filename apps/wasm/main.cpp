// The portable core as a program for Node, by which the WebAssembly build is tested.
#include <iostream>

#include "input/fonts/font_samples.h"
#include "pipeline/make_font.h"
#include "platform/pack_file.h"

int main(int argc, char** argv) try {
  using namespace fewfont;
  if (argc != 6) {
    std::cerr << "usage: node fewfont-core.cjs MODEL LIBRARY SAMPLE_FONT CHARSET OUTPUT\n";
    return 2;
  }
  const Path output = argv[5];
  OutputCheck outputs;
  outputs.add_inputs({argv + 1, argv + 4});
  check_font_output(output, format_of(output), outputs);
  const Model model(argv[1], read_file(argv[1], kLargestTensorFile));
  const std::vector<Face> library = read_pack(argv[2]);
  Typeface typeface({model, library}, read_font_samples(argv[3]));
  const FinishedFont font = make_font(typeface, {.charsets = {argv[4]}}, format_of(output));
  font.save(output);
  for (const std::string& note : font.notes) std::cerr << "fewfont: " << note << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont: " << error.what() << '\n';
  return 1;
}
