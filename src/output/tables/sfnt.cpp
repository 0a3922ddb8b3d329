#include "output/tables/sfnt.h"

#include <woff2/encode.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "core/base/error.h"
#include "output/tables/bytes.h"

namespace fewfont {
namespace {

/// Of the bytes as big-endian 32-bit numbers.
std::uint32_t checksum(std::string_view bytes) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    sum += std::uint32_t{static_cast<unsigned char>(bytes[i])} << (24 - 8 * (i % 4));
  return sum;
}

}  // namespace

std::string to_sfnt(const FontTables& tables) {
  constexpr std::size_t kRecordSize = 16;
  constexpr std::size_t kAdjustmentInHead = 8;
  constexpr std::uint32_t kChecksumOfFile = 0xB1B0AFBA;
  std::vector<const FontTables::value_type*> stored;
  for (const auto& table : tables) {
    if (!table.second.empty()) stored.push_back(&table);
  }
  // The small tables, which a reader needs first, lie together at the start.
  std::ranges::stable_sort(stored, {}, [](const auto* table) { return table->second.size(); });
  const std::size_t count = stored.size();
  std::string file(12 + kRecordSize * count, '\0');
  std::map<std::string, Bytes> records;
  std::size_t adjustment = 0;
  for (const auto* table : stored) {
    const auto& [tag, bytes] = *table;
    const std::size_t start = file.size();
    file += bytes;
    file.resize((file.size() + 3) / 4 * 4);
    if (tag == "head" && bytes.size() >= kAdjustmentInHead + 4) {
      adjustment = start + kAdjustmentInHead;
      file.replace(adjustment, 4, 4, '\0');
    }
    records[tag].u32(checksum(std::string_view(file).substr(start))).u32(start).u32(bytes.size());
  }
  Bytes directory;
  directory.u32(records.contains("CFF ") ? 0x4F54544F : 0x10000);  // OTTO, or version 1.0
  const std::size_t searched = std::bit_floor(count);
  directory.u16(count).u16(kRecordSize * searched).u16(std::countr_zero(searched));
  directory.u16(kRecordSize * (count - searched));
  for (const auto& [tag, record] : records) directory.append(tag).append(record.data());
  file.replace(0, directory.size(), directory.data());
  if (adjustment != 0)
    file.replace(adjustment, 4, Bytes().u32(kChecksumOfFile - checksum(file)).data());
  return file;
}

std::string to_woff2(std::string_view sfnt) {
  // Brotli's best quality would take longer than drawing the font.
  woff2::WOFF2Params settings;
  settings.brotli_quality = 6;
  const auto* data = reinterpret_cast<const std::uint8_t*>(sfnt.data());
  std::size_t size = woff2::MaxWOFF2CompressedSize(data, sfnt.size());
  std::string packed(size, '\0');
  if (!woff2::ConvertTTFToWOFF2(data, sfnt.size(), reinterpret_cast<std::uint8_t*>(packed.data()),
                                &size, settings)) {
    throw Error("the font cannot be compressed as WOFF2");
  }
  packed.resize(size);
  return packed;
}

}  // namespace fewfont
