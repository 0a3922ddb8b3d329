#pragma once

#include <functional>
#include <memory>
#include <system_error>

#include "core/base/path.h"

namespace fewfont {

// What differs from one operating system to the next. Each has a file in platform/systems.

/// Writes the bytes to the disk under another name, with the permissions of any earlier `file`, and
/// then renames them to it. The path is absolute.
std::error_code replace_file(const Path& file, std::string_view bytes);
/// Swaps two names in one step. False if the file system cannot.
bool exchange_names(const Path& a, const Path& b);
/// Why the file or folder may not be changed, if so.
std::error_code write_access(const Path& place);

/// Keeps others from locking the same folder for as long as it lives.
using FolderLock = std::shared_ptr<void>;
/// Null if another has the lock, or has just removed the folder.
FolderLock lock_folder(const Path& folder);

/// With numbers by their value, so that page 2 comes before page 10.
bool in_natural_order(const Path& a, const Path& b);

/// Puts off Ctrl-C and the like until the work is done.
void without_interruption(const std::function<void()>& work);

/// The cores that this process may use.
int core_count();

// The rest is for programs that are installed, and WebAssembly has none of it.

bool standard_error_is_terminal();

/// The folder that holds bin, lib and share: of an installation, or of the build.
Path installation_folder();

/// Loads a shared library for good. Throws an Error if that fails or it lacks the symbol.
const void* module_symbol(const Path& module, const char* name);

/// Has the allocator reuse freed blocks of up to 32 MiB or, if `of_any_size`, all. glibc would hand
/// each freed tensor back to the system, and the next one would pay for fresh pages. For a
/// program's `main`, since it changes the whole process.
void keep_freed_memory(bool of_any_size = false);

}  // namespace fewfont
