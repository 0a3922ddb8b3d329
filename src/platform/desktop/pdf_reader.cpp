#include "platform/desktop/pdf_reader.h"

#include <gio/gio.h>

#include <format>
#include <memory>
#include <sstream>

#include "core/base/error.h"
#include "platform/desktop/pix.h"

namespace fewfont {
namespace {

/// What pdftoppm prints when it is given the PDF on its standard input.
std::string pdftoppm(std::string_view pdf, const std::vector<std::string>& options) {
  const std::string last_page = std::to_string(kMostPagesInFile + 1);
  std::vector<const char*> words = {"pdftoppm", "-gray", "-cropbox", "-l", last_page.c_str()};
  for (const std::string& option : options) words.push_back(option.c_str());
  words.insert(words.end(), {"-", nullptr});
  const std::unique_ptr<GSubprocess, decltype(&g_object_unref)> process(
      g_subprocess_newv(words.data(),
                        static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDIN_PIPE |
                                                      G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                                      G_SUBPROCESS_FLAGS_STDERR_SILENCE),
                        nullptr),
      g_object_unref);
  if (!process) {
    throw Error(
        "reading a PDF needs the program pdftoppm; install Poppler (poppler-utils), or save the "
        "page as a picture");
  }
  using Buffer = std::unique_ptr<GBytes, decltype(&g_bytes_unref)>;
  const Buffer input(g_bytes_new_static(pdf.data(), pdf.size()), g_bytes_unref);
  GBytes* printed = nullptr;
  const bool ran = g_subprocess_communicate(process.get(), input.get(), nullptr, &printed, nullptr,
                                            nullptr) != 0;
  const Buffer output(printed, g_bytes_unref);
  if (!ran || g_subprocess_get_successful(process.get()) == 0)
    throw Error("the PDF is cut off, damaged or locked with a password");
  gsize size = 0;
  const auto* data = static_cast<const char*>(g_bytes_get_data(output.get(), &size));
  return {data, size};
}

/// Grey pictures that follow one another, each with its own width.
std::vector<PdfPage> split(const std::string& pictures) {
  std::vector<PdfPage> pages;
  std::istringstream stream(pictures);
  std::string signature;
  for (std::streamoff start = 0, width = 0, height = 0, white = 0;
       stream >> signature >> width >> height >> white;) {
    const std::streamoff end = std::streamoff(stream.tellg()) + 1 + width * height;
    pages.push_back({pictures.substr(start, end - start), static_cast<float>(width)});
    stream.seekg(start = end);
  }
  return pages;
}

}  // namespace

std::vector<PdfPage> render_pdf(std::string_view bytes, int longest_side) {
  // One row of each page tells how many there are and how wide.
  const std::vector<PdfPage> strips = split(pdftoppm(bytes, {"-r", "300", "-H", "1"}));
  if (strips.size() > kMostPagesInFile)
    throw Error(std::format("the PDF has more than the limit of {} pages", kMostPagesInFile));
  std::vector<PdfPage> pages = split(pdftoppm(bytes, {"-scale-to", std::to_string(longest_side)}));
  if (pages.empty() || pages.size() != strips.size()) throw Error("the PDF is damaged");
  for (std::size_t i = 0; i < pages.size(); ++i) pages[i].width = strips[i].width;
  return pages;
}

}  // namespace fewfont
