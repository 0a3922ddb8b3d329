#include "curation/build_library.h"

#include <map>
#include <regex>

#include "core/text/charsets.h"
#include "curation/deduplication.h"
#include "curation/font_collection.h"
#include "input/fonts/font_file.h"
#include "platform/threads.h"
#include "synthesis/library/face_distance.h"

namespace fewfont {
namespace {

constexpr std::u32string_view kProbes = U"AGHMRSaegknrty25";
constexpr float kFarthest = 0.5F;
constexpr std::string_view kCreditsHeader = "font\tscript\tlicence\tcopyright\n";

std::vector<std::vector<Path>> group_parts(std::span<const Path> fonts,
                                           std::vector<std::string>& skipped) {
  std::map<std::pair<Path, std::string>, std::vector<Path>> parts;
  for (const Path& font : fonts) {
    try {
      parts[{font.parent_path(), FontFile(font).name(NameId::kFullName)}].push_back(font);
    } catch (const Error& error) {
      skipped.emplace_back(error.what());
    }
  }
  std::vector<std::vector<Path>> sources;
  sources.reserve(parts.size());
  for (auto& entry : parts) sources.push_back(std::move(entry.second));
  return sources;
}

/// Greedy facility location: each pick is the face that most shortens the distance from the covered
/// faces to their nearest pick. The faces of a family share one weight.
std::vector<Face> pick_covering(std::span<const Face> candidates,
                                std::span<const Face* const> covered, std::size_t count) {
  std::vector<FaceDescriptor> descriptors(candidates.size());
  parallel_for(candidates.size(),
               [&](std::size_t i) { descriptors[i] = describe_face(candidates[i], kProbes); });
  std::map<std::string, int> family_sizes;
  for (const Face* face : covered) ++family_sizes[face->info().family];
  std::vector<std::vector<float>> costs(covered.size());
  std::vector<float> nearest(covered.size());
  parallel_for(covered.size(), [&](std::size_t c) {
    const FaceInfo& face = covered[c]->info();
    const FaceDescriptor descriptor = describe_face(*covered[c], kProbes);
    const float weight = 1.0F / family_sizes.at(face.family);
    nearest[c] = weight * kFarthest;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      // Users' styles have no relative in the library, so a face's own family is no help.
      const bool related = same_family(face.family, candidates[i].info().family);
      costs[c].push_back(related ? nearest[c] : weight * distance(descriptor, descriptors[i]));
    }
  });
  std::vector<Face> picked;
  std::vector<bool> taken(candidates.size(), false);
  while (picked.size() < std::min(count, candidates.size())) {
    std::vector<float> gains(candidates.size(), 0);
    for (std::size_t c = 0; c < covered.size(); ++c) {
      for (std::size_t i = 0; i < gains.size(); ++i)
        gains[i] += std::max(0.0F, nearest[c] - costs[c][i]);
    }
    for (std::size_t i = 0; i < gains.size(); ++i) gains[i] = taken[i] ? -1 : gains[i];
    const std::size_t best = std::ranges::max_element(gains) - gains.begin();
    taken[best] = true;
    picked.push_back(candidates[best]);
    for (std::size_t c = 0; c < covered.size(); ++c)
      nearest[c] = std::min(nearest[c], costs[c][best]);
  }
  return picked;
}

}  // namespace

Collected build_library(std::span<const Path> places, std::span<const Face> dataset,
                        std::size_t latin_count, const Progress& progress) {
  Collected result;
  const auto sources = group_parts(find_fonts(places), result.skipped);
  const auto wanted = [](char32_t c) {
    return std::ranges::binary_search(supported_characters(), c);
  };
  std::vector<Face> faces;
  for (auto& [file, face] : read_faces(sources, wanted, result.skipped, progress)) {
    const Path folder = file.parent_path().filename();
    std::string& licence = face.info().licence;
    if (licence.empty() && is_open(folder.string())) licence = folder;
    if (licence.empty()) {
      result.skipped.push_back(file.string() + ": states neither the OFL nor the Apache licence");
    } else {
      faces.push_back(std::move(face));
    }
  }
  faces = without_held_out(faces, dataset);
  drop_duplicates(faces);

  const std::u32string ascii = charset("ascii");
  std::vector<Face> latin;
  for (Face& face : faces) {
    if (face.info().script != kLatin) {
      result.faces.push_back(std::move(face));
    } else if (std::ranges::includes(face.characters(), ascii)) {
      latin.push_back(std::move(face));
    }
  }
  std::vector<const Face*> covered;
  for (const Face& face : dataset.empty() ? latin : dataset) {
    if (face.info().script == kLatin && face.info().split == Split::kTrain)
      covered.push_back(&face);
  }
  std::ranges::move(pick_covering(latin, covered, latin_count), std::back_inserter(result.faces));
  std::ranges::stable_sort(result.faces, {}, [](const Face& face) { return face.info().name; });
  return result;
}

std::string credits_table(std::span<const Face> faces) {
  const std::regex blanks(R"(\s+)");
  std::string table(kCreditsHeader);
  for (const Face& face : faces) {
    const FaceInfo& info = face.info();
    table += info.name + '\t' + std::string(kScriptNames[info.script]) + '\t' + info.licence +
             '\t' + std::regex_replace(info.copyright, blanks, " ") + '\n';
  }
  return table;
}

bool is_credits_table(const ByteSource& file) {
  return file.head(kCreditsHeader.size()) == kCreditsHeader;
}

}  // namespace fewfont
