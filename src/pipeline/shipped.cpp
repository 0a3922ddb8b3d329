#include "pipeline/shipped.h"

#include <dlfcn.h>
#include <link.h>

namespace fewfont {
namespace {

/// The program or shared library that holds this code.
Path own_file() {
  Dl_info ignored;
  void* found = nullptr;
  ::dladdr1(reinterpret_cast<void*>(&own_file), &ignored, &found, RTLD_DL_LINKMAP);
  // The program's own entry has no name.
  const Path name = static_cast<const link_map*>(found)->l_name;
  return std::filesystem::canonical(name.empty() ? "/proc/self/exe" : name);
}

Path shipped(const char* name) {
  return own_file().parent_path().parent_path() / "share/fewfont" / name;
}

}  // namespace

Path shipped_model() {
  return shipped("model.safetensors");
}

Path shipped_library() {
  return shipped("library.pack");
}

}  // namespace fewfont
