
#include <iostream>

#include "commands.h"
#include "pipeline/pixel_files.h"
#include "platform/desktop.h"
#include "platform/pack_file.h"
#include "studio/server/server.h"

namespace fewfont {
namespace {

struct Arguments {
  std::optional<int> port;
  bool no_browser = false;
  Path project = user_data_folder() / "fewfont/studio";
  Path model = shipped_model();
};

void run(const Arguments& given) {
  const Model model = read_model(given.model);
  const std::vector<Face> library = read_pack(shipped_library());
  const Resources resources{.model = model,
                            .library = library,
                            .pixel_library = &shipped_pixel_library(),
                            .segmenter = &shipped_segmenter()};
  serve_studio(resources, given.project, given.port, [&](const std::string& address) {
    std::cout << "The studio is at " << address << "\nYour work is saved in "
              << given.project.string() << ". Stop with Ctrl-C." << std::endl;
    if (!given.no_browser) open_in_browser(address);
  });
}

}  // namespace

void add_studio_command(CLI::App& app) {
  const auto given = std::make_shared<Arguments>();
  CLI::App* command = app.add_subcommand("studio", "Draw, try and make a font in the browser");
  command
      ->add_option("--port", given->port,
                   "The port on this computer; 0 is any (default: " + std::to_string(kUsualPort) +
                       " if it is free)")
      ->check(CLI::Range(0, 65535));
  command->add_flag("--no-browser", given->no_browser, "Only print the address");
  command->add_option("--project", given->project,
                      "The folder that keeps your work (default: ~/.local/share/fewfont/studio)");
  command->add_option("--model", given->model, "A model other than the shipped one");
  command->footer(
      "  fewfont studio\n"
      "  fewfont studio --project second-font --port 9000 --no-browser");
  command->callback([given] { run(*given); });
}

}  // namespace fewfont
