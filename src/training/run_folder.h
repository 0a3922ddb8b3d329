#pragma once

#include <optional>

#include "core/font/licence.h"
#include "platform/system.h"
#include "synthesis/network/safetensors.h"

namespace fewfont {

/// How far a run has come. The logs travel in the checkpoint, so they never run ahead of it.
struct RunState {
  std::int64_t step = 0;
  double seconds = 0;
  std::string loss_log;
  std::string validation_log;
  Licences licences;  // of the fonts that the weights have learned from
};

/// The files of a training run. Holds a lock on the folder while it lives.
class RunFolder {
 public:
  /// `identity` stands for the recipe and the data: a checkpoint made with others is refused.
  RunFolder(Path folder, std::string identity);

  Path model_file() const { return folder_ / "model.safetensors"; }

  /// The optimiser's tensors, and `state` as it was, if there is a checkpoint.
  std::optional<TensorFile> resume(RunState& state) const;

  void save(const RunState& state, std::map<std::string, StoredTensor> optimiser,
            const TensorFile& model, const std::string& sheet) const;

 private:
  Path checkpoint_file() const { return folder_ / "checkpoint.safetensors"; }

  Path folder_;
  std::string identity_;
  FolderLock lock_;
};

}  // namespace fewfont
