#include "pipeline/trainer.h"

#include "core/base/error.h"
#include "platform/system.h"

namespace fewfont {

const Trainer& trainer(const std::string& user) {
  const Path module = installation_folder() / "lib/fewfont/trainer.so";
  if (!exists(module)) {
    throw Error(user +
                " needs the trainer, which is built apart because LibTorch takes 1 GB. In a "
                "checkout of fewfont, run `make trainer` for build/bin/fewfont, or `make "
                "install-trainer` for an installed one; with conda, install fewfont-trainer");
  }
  return *static_cast<const Trainer*>(module_symbol(module, "fewfont_trainer"));
}

}  // namespace fewfont
