#include "curation/deduplication.h"

#include "platform/threads.h"
#include "synthesis/library/face_distance.h"

namespace fewfont {
namespace {

constexpr std::size_t kProbes = 12;
constexpr float kSameFace = 0.001F;
constexpr float kSameDesign = 0.008F;

std::vector<FaceDescriptor> describe_faces(std::span<const Face> faces,
                                           std::u32string_view probes) {
  std::vector<FaceDescriptor> descriptors(faces.size());
  parallel_for(faces.size(),
               [&](std::size_t i) { descriptors[i] = describe_face(faces[i], probes); });
  return descriptors;
}

}  // namespace

void drop_duplicates(std::vector<Face>& faces) {
  std::ranges::stable_sort(faces, std::greater(), [](const Face& face) {
    return std::pair(face.info().split, face.characters().size());
  });
  PerScript<std::u32string> probes;
  for (const Script script : kScripts)
    probes[script] = commonest_characters(faces, script, kProbes);
  PerScript<std::vector<FaceDescriptor>> seen;
  std::vector<Face> kept;
  for (Face& face : faces) {
    const Script script = face.info().script;
    FaceDescriptor descriptor = describe_face(face, probes[script]);
    const auto is_same = [&](const FaceDescriptor& other) {
      return distance(descriptor, other) < kSameFace;
    };
    if (std::ranges::any_of(seen[script], is_same)) continue;
    seen[script].push_back(std::move(descriptor));
    kept.push_back(std::move(face));
  }
  faces = std::move(kept);
}

std::vector<Face> without_held_out(std::span<const Face> faces, std::span<const Face> judged) {
  std::vector<PerScript<bool>> lost(faces.size());
  for (const Script script : kScripts) {
    std::vector<Face> held_out;
    std::ranges::copy_if(judged, std::back_inserter(held_out), [&](const Face& face) {
      return face.info().split != Split::kTrain && face.info().script == script;
    });
    const std::u32string probes = commonest_characters(held_out, script, kProbes);
    const std::vector<FaceDescriptor> theirs = describe_faces(held_out, probes);
    const std::vector<FaceDescriptor> ours = describe_faces(faces, probes);
    parallel_for(faces.size(), [&](std::size_t i) {
      const FaceInfo& info = faces[i].info();
      for (std::size_t k = 0; k < held_out.size() && info.split == Split::kTrain; ++k) {
        lost[i][script] |= same_family(info.family, held_out[k].info().family) ||
                           distance(ours[i], theirs[k]) < kSameDesign;
      }
    });
  }
  std::vector<Face> kept;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    if (lost[i][faces[i].info().script]) continue;
    const auto stays = [&](char32_t c) { return !lost[i][script_of(c)]; };
    kept.push_back(std::ranges::all_of(faces[i].characters(), stays) ? faces[i]
                                                                     : faces[i].subset(stays));
  }
  return kept;
}

}  // namespace fewfont
