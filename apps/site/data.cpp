// Writes the site's data into a folder. tools/build-site.js runs it under Node.
#include <format>
#include <iostream>

#include "platform/pack_file.h"
#include "studio/routes/routes.h"
#include "synthesis/int8/quantised_file.h"
#include "synthesis/network/safetensors.h"

int main(int argc, char** argv) try {
  using namespace fewfont;
  if (argc != 4) {
    std::cerr << "usage: node fewfont-site-data.cjs MODEL LIBRARY FOLDER\n";
    return 2;
  }
  const Path folder = argv[3];
  write_file(folder / "about", about_studio().body);
  const std::string model = read_file(argv[1], kLargestTensorFile);
  write_file(folder / "model", with_int8_weights(argv[1], model));
  write_file(folder / "modelLicences", to_text(Model(argv[1], model).licences()));
  const ByteSource library = open_pack(argv[2]);
  const std::vector<std::uint64_t> cuts = pack_cuts(library);
  for (std::size_t i = 0; i + 1 < cuts.size(); ++i)
    write_file(folder / std::format("library{}", i), library.read(cuts[i], cuts[i + 1] - cuts[i]));
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont: " << error.what() << '\n';
  return 1;
}
