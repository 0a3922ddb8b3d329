#include <zlib.h>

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
  write_folder(folder, files);
}

}  // namespace fewfont
