#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>

#include "core/base/error.h"
#include "platform/system.h"

namespace fewfont {
namespace {

std::error_code last_error() {
  return {errno, std::generic_category()};
}

bool write_and_flush(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return ::fsync(descriptor) == 0;
}

bool give_name(int descriptor, const Path& name) {
  const std::string open_file = "/proc/self/fd/" + std::to_string(descriptor);
  ::unlink(name.c_str());
  return ::linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

/// As far as the user and the file system allow. Without its group, the mode would let in others.
void copy_permissions(const Path& from, int descriptor) {
  struct stat earlier{};
  if (::stat(from.c_str(), &earlier) != 0) return;
  const bool has_group = ::fchown(descriptor, earlier.st_uid, earlier.st_gid) == 0 ||
                         ::fchown(descriptor, -1, earlier.st_gid) == 0;
  ::fchmod(descriptor, earlier.st_mode & (S_IRWXU | (has_group ? S_IRWXG : 0) | S_IRWXO));
}

bool is_named(int descriptor, const Path& name) {
  struct stat open{};
  struct stat named{};
  return ::fstat(descriptor, &open) == 0 && ::stat(name.c_str(), &named) == 0 &&
         open.st_ino == named.st_ino;
}

class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

 private:
  sigset_t before_{};
};

}  // namespace

std::error_code replace_file(const Path& file, std::string_view bytes) {
  const Path folder = file.parent_path();
  static std::atomic<int> count = 0;
  const Path whole =
      folder / (".fewfont-" + std::to_string(::getpid()) + '-' + std::to_string(count++));
  // The file has no name until it is whole, so a kill leaves nothing. FAT and NFS cannot do that.
  int descriptor = ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  const bool nameless = descriptor >= 0;
  if (!nameless)
    descriptor = ::open(whole.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
  if (descriptor < 0) return last_error();
  copy_permissions(file, descriptor);
  const bool written = write_and_flush(descriptor, bytes) &&
                       (!nameless || give_name(descriptor, whole)) &&
                       ::rename(whole.c_str(), file.c_str()) == 0;
  const std::error_code failure = written ? std::error_code() : last_error();
  ::close(descriptor);
  if (failure) ::unlink(whole.c_str());
  return failure;
}

bool exchange_names(const Path& a, const Path& b) {
  return ::renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
}

std::error_code write_access(const Path& place) {
  return ::access(place.c_str(), W_OK) == 0 ? std::error_code() : last_error();
}

FolderLock lock_folder(const Path& folder) {
  const std::shared_ptr<int> descriptor(new int(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)),
                                        [](const int* open) {
                                          ::close(*open);
                                          delete open;
                                        });
  if (*descriptor < 0 && errno == ENOENT) return nullptr;
  if (*descriptor < 0) throw Error(folder, "cannot be opened: " + last_error().message());
  // A file system without locks must not keep its user out.
  const bool is_taken = ::flock(*descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return is_taken || !is_named(*descriptor, folder) ? nullptr : descriptor;
}

bool in_natural_order(const Path& a, const Path& b) {
  return ::strverscmp(a.c_str(), b.c_str()) < 0;
}

void without_interruption(const std::function<void()>& work) {
  const HeldSignals held;
  work();
}

int core_count() {
  cpu_set_t allowed;
  return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool standard_error_is_terminal() {
  return ::isatty(STDERR_FILENO) != 0;
}

Path installation_folder() {
  Dl_info ignored;
  void* found = nullptr;
  ::dladdr1(reinterpret_cast<void*>(&last_error), &ignored, &found, RTLD_DL_LINKMAP);
  // The program or shared library that holds this code. The program's own entry has no name.
  const Path name = static_cast<const link_map*>(found)->l_name;
  return std::filesystem::canonical(name.empty() ? "/proc/self/exe" : name)
      .parent_path()
      .parent_path();
}

const void* module_symbol(const Path& module, const char* name) {
  void* loaded = ::dlopen(module.c_str(), RTLD_LAZY | RTLD_LOCAL);
  const void* symbol = loaded != nullptr ? ::dlsym(loaded, name) : nullptr;
  if (symbol == nullptr) throw Error(module, std::string("cannot be loaded: ") + ::dlerror());
  return symbol;
}

void keep_freed_memory(bool of_any_size) {
  constexpr int kLargestReusedBlock = 32 << 20;
  ::mallopt(M_MMAP_THRESHOLD, kLargestReusedBlock);
  ::mallopt(M_TRIM_THRESHOLD, of_any_size ? -1 : 16 * kLargestReusedBlock);
  if (of_any_size) ::mallopt(M_MMAP_MAX, 0);
  // Each large block that is freed would have the small ones merged again.
  ::mallopt(M_MXFAST, 0);
}

}  // namespace fewfont
