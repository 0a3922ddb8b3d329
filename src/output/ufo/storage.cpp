#include <fcntl.h>
#include <zlib.h>

#include <csignal>
#include <cstdio>
#include <fstream>

#include "core/base/error.h"
#include "output/ufo/ufo.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

/// Little-endian, as ZIP has its numbers.
std::string numbers(int bytes, std::initializer_list<std::size_t> values) {
  std::string text;
  for (const std::size_t value : values) {
    for (int i = 0; i < bytes; ++i) text.push_back(static_cast<char>(value >> (8 * i)));
  }
  return text;
}

bool is_ours(const Path& folder) {
  const Path meta = folder / "metainfo.plist";
  return fs::is_regular_file(meta) &&
         read_file(meta, kMebibyte).find(kUfoCreator) != std::string::npos;
}

void fill(const Path& folder, const Folder& files) {
  fs::create_directories(folder / "glyphs");
  for (const auto& [name, text] : files) {
    if (!(std::ofstream(folder / name, std::ios::binary) << text).flush())
      throw std::system_error(errno, std::generic_category());
  }
}

/// Leaves any earlier folder under the name `partial`.
void put_in_place(const Path& partial, const Path& folder) {
  if (!fs::exists(folder)) return fs::rename(partial, folder);
#ifdef RENAME_EXCHANGE
  if (::renameat2(AT_FDCWD, partial.c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE) == 0)
    return;
#endif
  // Some file systems cannot swap two names in one step.
  const Path earlier = partial.string() + "-earlier";
  fs::remove_all(earlier);
  fs::rename(folder, earlier);
  std::error_code failure;
  fs::rename(partial, folder, failure);
  fs::rename(earlier, failure ? folder : partial);
  if (failure) throw std::system_error(failure);
}

/// Puts off Ctrl-C and the like for as long as it lives.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

 private:
  sigset_t before_{};
};

}  // namespace

std::string zipped(const std::string& name, const Folder& folder) {
  constexpr std::size_t kMostFiles = 0xFFFF;
  constexpr std::size_t kVersion = 10;
  constexpr std::size_t kFirstDay = 0x21;  // of 1980, so that the bytes never change
  if (folder.size() > kMostFiles) throw Error("a .ufoz cannot hold so many glyphs; write a .ufo");
  std::string archive;
  std::string directory;
  for (const auto& [file, text] : folder) {
    const std::string path = name + '/' + file;
    const std::size_t sum = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
    const std::string header = numbers(2, {kVersion, 0, 0, 0, kFirstDay}) +
                               numbers(4, {sum, text.size(), text.size()}) +
                               numbers(2, {path.size(), 0});
    directory += "PK\1\2" + numbers(2, {kVersion}) + header + numbers(2, {0, 0, 0}) +
                 numbers(4, {0, archive.size()}) + path;
    archive += "PK\3\4" + header + path + text;
  }
  return archive + directory + "PK\5\6" + numbers(2, {0, 0, folder.size(), folder.size()}) +
         numbers(4, {directory.size(), archive.size()}) + numbers(2, {0});
}

void check_ufo_output(const Path& folder, std::span<const Path> inputs) {
  if (!fs::exists(folder)) return check_output(folder, inputs);
  for (const Path& input : inputs) {
    if (input.empty()) continue;
    const Path within = fs::weakly_canonical(input).lexically_relative(fs::canonical(folder));
    if (!within.empty() && *within.begin() != "..")
      throw Error(folder, "is also an input; choose another name for the output");
  }
  if (!is_ours(folder)) {
    throw Error(folder,
                "exists, and another program saved it; remove it or choose another name for the "
                "output");
  }
}

void write_ufo(const Path& folder, const Folder& files) {
  check_ufo_output(folder, {});
  // What a killed run left here goes with the next one.
  const Path partial = folder.parent_path() / ('.' + folder.filename().string() + ".partial");
  const HeldSignals held;
  std::error_code ignored;
  try {
    fs::remove_all(partial);
    fill(partial, files);
    put_in_place(partial, folder);
  } catch (const std::system_error& failure) {
    fs::remove_all(partial, ignored);
    throw Error(folder, "cannot be written: " + failure.code().message());
  }
  fs::remove_all(partial, ignored);
}

}  // namespace fewfont
