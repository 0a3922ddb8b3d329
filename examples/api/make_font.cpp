// Makes a bold Latin font from samples. Ctrl-C cancels.
#include <fewfont/fewfont.h>

#include <atomic>
#include <csignal>
#include <iostream>

namespace {
std::atomic<bool> interrupted = false;
}

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "usage: make_font SAMPLES OUT.ttf\n";
    return 2;
  }
  std::signal(SIGINT, [](int) { interrupted = true; });

  fewfont::Options options;
  options.family = "Example Heavy";
  options.charsets = {"latin-core"};
  options.weight = 140;

  const fewfont::Font font = fewfont::Generator().from_files(
      {argv[1]}, options, [](std::string_view stage, std::size_t done, std::size_t total) {
        if (done == total) std::cout << stage << ": " << total << '\n';
        return !interrupted;
      });
  for (const std::string& note : font.notes) std::cerr << note << '\n';
  font.save(argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
