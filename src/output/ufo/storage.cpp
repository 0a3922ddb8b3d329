#include <format>

#include "core/base/error.h"
#include "core/base/random.h"
#include "output/checksum.h"
#include "output/ufo/ufo.h"

namespace fewfont {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kChecksumFile = "data/org.fewfont.checksum";
constexpr std::uintmax_t kLargestFile = 64 * kMebibyte;

/// Little-endian, as ZIP has its numbers.
std::string numbers(int bytes, std::initializer_list<std::size_t> values) {
  std::string text;
  for (const std::size_t value : values) {
    for (int i = 0; i < bytes; ++i) text.push_back(static_cast<char>(value >> (8 * i)));
  }
  return text;
}

/// Of every other file, with its name.
std::string checksum_of(const Folder& files) {
  std::string sums;
  for (const auto& [name, bytes] : files) {
    if (name != kChecksumFile) sums += std::format("{} {}\n", stable_hash(bytes), name);
  }
  return std::format("{:016x}\n", stable_hash(sums));
}

void require_as_written(const Path& folder) {
  constexpr std::string_view kKind = "a UFO just as fewfont wrote it";
  if (!fs::exists(folder) || fs::is_empty(folder)) return;
  if (!fs::is_regular_file(folder / kChecksumFile)) refuse_replacing(folder, kKind);
  Folder files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    // The Finder leaves this one wherever it looks.
    if (entry.is_directory() || entry.path().filename() == ".DS_Store") continue;
    if (!entry.is_regular_file() || entry.file_size() == 0 || entry.file_size() > kLargestFile)
      refuse_replacing(folder, kKind);
    files[entry.path().lexically_relative(folder).generic_string()] =
        read_file(entry, kLargestFile);
  }
  if (files.at(std::string(kChecksumFile)) != checksum_of(files)) refuse_replacing(folder, kKind);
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
    const std::size_t sum = crc_of(text);
    const std::string header = numbers(2, {kVersion, 0, 0, 0, kFirstDay}) +
                               numbers(4, {sum, text.size(), text.size()}) +
                               numbers(2, {path.size(), 0});
    directory += "PK\1\2" + numbers(2, {kVersion}) + header + numbers(2, {0, 0, 0}) +
                 numbers(4, {0, archive.size()}) + path;
    archive += "PK\3\4" + header + path + text;
  }
  return with_checksum(archive + directory + "PK\5\6" +
                       numbers(2, {0, 0, folder.size(), folder.size()}) +
                       numbers(4, {directory.size(), archive.size()}) + numbers(2, {0}));
}

void check_ufo_output(const Path& folder, OutputCheck& outputs) {
  outputs.folder(folder);
  const FolderWriter writer(folder);
  require_as_written(folder);
}

void write_ufo(const Path& folder, Folder files) {
  files.emplace(kChecksumFile, checksum_of(files));
  const FolderWriter writer(folder);
  require_as_written(folder);
  writer.replace(files);
}

}  // namespace fewfont
