// Times each job through the command line and the library, beside the fastest peer, and prints a
// Markdown table. An argument keeps only the jobs whose names contain it.
#include <fewfont/fewfont.h>

#include <format>
#include <iostream>
#include <regex>

#include "core/base/stopwatch.h"
#include "jobs.h"
#include "peer.h"
#include "platform/system.h"
#include "platform/threads.h"

namespace fewfont {
namespace {

/// In the order of `Format`.
constexpr std::array kSuffixes = {".ttf", ".otf", ".woff2", ".ufoz"};

struct Run {
  double seconds = 0;
  long mebibytes = 0;
  std::string output;
};

/// From a cold start of the process, under GNU time for its peak memory.
Run run_command(const Workspace& workspace, std::vector<std::string> words,
                bool held_to_avx2 = false) {
  words.insert(words.begin(), {"/usr/bin/time", "--format=%M", "--output=peak", fewfont_program()});
  if (held_to_avx2) words.insert(words.begin(), {"env", "ATEN_CPU_CAPABILITY=avx2"});
  const Stopwatch watch;
  const Outcome outcome = workspace.run(words);
  if (outcome.status != 0) throw std::runtime_error(outcome.output);
  return {watch.seconds(), std::stol(workspace.read("peak")) / 1024, outcome.output};
}

Run generate_by_command(const Workspace& workspace, const Job& job, bool held_to_avx2) {
  std::vector<std::string> words = {
      "generate",  job.samples,
      "--charset", job.charset,
      "--weight",  std::to_string(job.weight),
      "-o",        std::string("out") + kSuffixes.at(static_cast<int>(job.format))};
  if (!job.says.empty()) words.insert(words.end(), {"--says", job.says});
  return run_command(workspace, words, held_to_avx2);
}

/// The seconds spent on reading samples, choosing content, drawing, and finishing and writing.
std::array<double, 4> generate_by_library(const Generator& generator, const Job& job) {
  Options options;
  options.charsets = {job.charset};
  options.weight = job.weight;
  if (!job.says.empty()) options.says = {job.says};
  options.format = job.format;
  double read = 0;
  double chosen = 0;
  double drawn = 0;
  const Stopwatch watch;
  generator.from_files({job.samples}, options,
                       [&](std::string_view stage, std::size_t done, std::size_t) {
                         if (!stage.starts_with("Drawing")) return true;
                         drawn = watch.seconds();
                         if (read == 0) read = drawn;
                         if (chosen == 0 && done > 0) chosen = drawn;
                         return true;
                       });
  return {read, chosen - read, drawn - chosen, watch.seconds() - drawn};
}

int characters_written(const std::string& output) {
  std::smatch found;
  std::regex_search(output, found, std::regex(R"((\d+) characters)"));
  return std::stoi(found[1]);
}

void time_fonts(const Workspace& workspace, const std::string& wanted) {
  const double peer = peer_rate();
  const Stopwatch loading;
  const Generator generator;
  std::cout << std::format(
      "{} cores. zi2zi: {:.1f} bitmaps a second. Loading the library's Generator: {:.2f} s.\n\n"
      "| Job | Characters | Command, s | MiB | × zi2zi | AVX2, s | Library, s | Read | Choose | "
      "Draw | Finish |\n"
      "|---|---|---|---|---|---|---|---|---|---|---|\n",
      core_count(), peer, loading.seconds());
  for (const Job& job : make_jobs(workspace)) {
    if (!job.name.contains(wanted)) continue;
    const auto [seconds, mebibytes, output] = generate_by_command(workspace, job, false);
    const double on_avx2 = generate_by_command(workspace, job, true).seconds;
    const int count = characters_written(output);
    const auto [read, choose, draw, finish] = generate_by_library(generator, job);
    std::cout << std::format(
                     "| {} | {} | {:.2f} | {} | {:.1f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | "
                     "{:.2f} | {:.2f} |",
                     job.name, count, seconds, mebibytes, count / seconds / peer, on_avx2,
                     read + choose + draw + finish, read, choose, draw, finish)
              << std::endl;
  }
}

void time_other_commands(const Workspace& workspace) {
  const auto time = [&](const std::string& name, const std::vector<std::string>& words) {
    const Run run = run_command(workspace, words);
    std::cout << std::format("| {} | | {:.2f} | {} | | | | | | | |", name, run.seconds,
                             run.mebibytes)
              << std::endl;
  };
  time("`--version`", {"--version"});
  time("`template`", {"template", "--charset", "hangul", "-o", "sheet.pdf"});
  time("latin-core with a PDF proof",
       {"generate", in_project("examples/latin"), "-o", "latin.ttf", "--proof", "proof.pdf"});
  time("`dataset` of a font with 2,350 syllables",
       {"dataset", "BM JUA2350.ttf", "-o", "data.pack"});
}

}  // namespace
}  // namespace fewfont

int main(int argc, char** argv) try {
  fewfont::keep_freed_memory();
  const fewfont::Workspace workspace;
  fewfont::time_fonts(workspace, argc > 1 ? argv[1] : "");
  if (argc == 1) fewfont::time_other_commands(workspace);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "fewfont-bench: " << error.what() << '\n';
  return 1;
}
