#include <regex>
#include <set>

#include "support/workspace.h"

namespace fewfont {
namespace {

/// The first group of each match.
std::set<std::string> found_in(const std::string& text, const char* pattern) {
  const std::regex expression(pattern, std::regex::multiline);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

TEST(Help, EveryCommandHasAnExampleAndTheReferenceHasItsOptions) {
  const Workspace workspace;
  const std::string reference = read_file(in_project("docs/commands.md"), kMebibyte);
  const std::set<std::string> commands = found_in(reference, "^## (.+)");
  ASSERT_EQ(found_in(workspace.fewfont({"--help"}).output, "^  ([a-z]+)  "), commands);
  for (const std::string& command : commands) {
    const std::string help = workspace.fewfont({command, "--help"}).output;
    EXPECT_THAT(help, testing::HasSubstr("\n  fewfont " + command));
    const std::size_t start = reference.find("## " + command);
    std::set<std::string> documented =
        found_in(reference.substr(start, reference.find("\n## ", start) - start), "`(--[-a-z]+)");
    documented.insert("--help");
    const std::string options = help.substr(0, help.find("\n\n", help.find("OPTIONS:")));
    EXPECT_EQ(found_in(options, "(--[-a-z]+)"), documented) << "in docs/commands.md, " << command;
  }
}

TEST(Help, GivesTheVersionOfTheCondaRecipe) {
  const std::string recipe = read_file(in_project("packaging/conda/recipe.yaml"), kMebibyte);
  EXPECT_EQ(found_in(Workspace().fewfont({"--version"}).output, "^fewfont (.+)"),
            found_in(recipe, "^  version: (.+)"));
}

}  // namespace
}  // namespace fewfont
