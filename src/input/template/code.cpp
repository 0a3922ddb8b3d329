#include "input/template/code.h"

#include "core/base/bits.h"
#include "core/base/random.h"
#include "core/text/unicode.h"
#include "input/template/layout.h"

namespace fewfont {
namespace {

constexpr std::size_t kSquares = std::size_t{sheet::kCodeColumns} * sheet::kCodeRows;
constexpr std::size_t kChecksumBytes = 5;
constexpr int kStepOrder = 5;

std::string with_checksum(const std::string& message) {
  BitWriter checksum;
  const std::uint64_t hash = stable_hash(message);
  checksum.bits(hash >> 32U, 32);
  checksum.bits(hash, 8);
  return message + checksum.bytes();
}

std::vector<bool> scrambling() {
  Random random(1);
  std::vector<bool> flips;
  while (flips.size() < kSquares) flips.push_back(random.chance(0.5F));
  return flips;
}

/// From one box's character to the next one's.
unsigned least_step(std::size_t version) {
  return version == sheet::kPlainVersion ? 1 : 0;
}

std::u32string listed_in(const std::string& message) {
  BitReader in(message);
  const std::size_t version = in.number(0);
  if (version != sheet::kPlainVersion && version != sheet::kRepeatingVersion)
    throw Error("the template is from another version of fewfont");
  const std::size_t count = in.number(kStepOrder);
  std::u32string characters;
  for (char32_t last = 0; characters.size() < std::min(count, sheet::kMostCells);) {
    last += least_step(version) + in.number(kStepOrder);
    if (!is_scalar_value(last)) throw Error("the template's code is damaged");
    characters.push_back(last);
  }
  return characters;
}

}  // namespace

Field encode_characters(std::u32string_view characters) {
  const bool repeats = std::ranges::adjacent_find(characters) != characters.end();
  const unsigned version = repeats ? sheet::kRepeatingVersion : sheet::kPlainVersion;
  BitWriter out;
  out.number(version, 0);
  out.number(characters.size(), kStepOrder);
  for (char32_t last = 0; const char32_t c : characters) {
    out.number(c - last - least_step(version), kStepOrder);
    last = c;
  }
  const std::string bytes = with_checksum(out.bytes());
  if (characters.size() > sheet::kMostCells || 8 * bytes.size() > kSquares) {
    throw Error("these " + std::to_string(characters.size()) +
                " characters do not fit on one template, which holds at most " +
                std::to_string(sheet::kMostCells) + "; divide them among several");
  }
  const std::vector<bool> flips = scrambling();
  Field squares(sheet::kCodeColumns, sheet::kCodeRows, 0);
  for (std::size_t i = 0; i < kSquares; ++i) {
    const bool bit = BitReader(bytes, i % (8 * bytes.size())).bits(1) != 0;
    squares.values[i] = bit != flips[i] ? 1 : 0;
  }
  return squares;
}

std::optional<std::u32string> decode_characters(const Field& squares) {
  static const std::vector<bool> flips = scrambling();
  // The length is whichever makes the checksum right. The repeats of each bit vote.
  for (std::size_t size = kChecksumBytes + 1; 8 * size <= kSquares; ++size) {
    std::vector<float> votes(8 * size);
    for (std::size_t i = 0; i < kSquares; ++i)
      votes[i % votes.size()] += flips[i] ? -squares.values[i] : squares.values[i];
    BitWriter read;
    for (const float vote : votes) read.bits(vote > 0 ? 1 : 0, 1);
    const std::string message = read.bytes().substr(0, size - kChecksumBytes);
    if (with_checksum(message) == read.bytes()) return listed_in(message);
  }
  return std::nullopt;
}

}  // namespace fewfont
