#include <iostream>

#include "commands.h"
#include "platform/system.h"

int main(int argc, char** argv) try {
  fewfont::keep_freed_memory();
  CLI::App app("Makes a complete Latin, Korean or Chinese font from a few glyphs.", "fewfont");
  app.set_version_flag("--version", "fewfont " FEWFONT_VERSION);
  // Wrapping would break the examples.
  app.get_formatter()->enable_footer_formatting(false);
  app.require_subcommand(1);
  fewfont::add_generate_command(app);
  fewfont::add_studio_command(app);
  fewfont::add_template_command(app);
  fewfont::add_dataset_command(app);
  fewfont::add_library_command(app);
  fewfont::add_train_command(app);
  fewfont::add_evaluate_command(app);
  app.footer(
      "Examples:\n"
      "  fewfont studio\n"
      "  fewfont template --charset hangul -o sheet.pdf\n"
      "  fewfont generate photo-of-sheet.jpg -o Hand.ttf\n"
      "  fewfont generate --help");
  CLI11_PARSE(app, argc, argv);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont: " << error.what() << '\n';
  return 1;
}
