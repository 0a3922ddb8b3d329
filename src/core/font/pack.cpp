#include "core/font/pack.h"

namespace fewfont {
namespace {

constexpr std::string_view kMagic = "fewfont pack";
constexpr std::uint32_t kVersion = 1;
constexpr std::uintmax_t kLargestPack = 4096 * kMebibyte;

}  // namespace

std::string pack(std::span<const Face> faces) {
  BitWriter out;
  out.bits(kVersion, 32);
  out.number(faces.size(), 8);
  for (const Face& face : faces) face.write(out);
  return std::string(kMagic) + out.bytes();
}

const Face& face_named(std::span<const Face> library, std::string_view name) {
  for (const Face& face : library) {
    if (face.info().name == name) return face;
  }
  throw Error("the content library has no font named " + std::string(name));
}

std::vector<Face> unpack(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) throw Error("not a fewfont dataset or library");
  BitReader in(bytes, kMagic.size() * 8);
  if (const std::uint32_t version = in.bits(32); version != kVersion)
    throw Error("has format version " + std::to_string(version) + ", which needs a newer fewfont");
  std::vector<Face> faces;
  for (std::size_t left = in.count(8); left > 0; --left) faces.emplace_back(in);
  return faces;
}

std::vector<Face> read_pack(const Path& file) {
  const std::string bytes = read_file(file, kLargestPack);
  try {
    return unpack(bytes);
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

}  // namespace fewfont
