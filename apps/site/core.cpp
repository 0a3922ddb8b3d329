// What the site's workers run. One answers the page's requests, and the others do its jobs. Each
// function takes its input from the page and leaves its output with it.
#include <format>

#include "core/base/deferred.h"
#include "core/font/pack.h"
#include "core/pixels/pixel_pack.h"
#include "page_storage.h"
#include "studio/jobs/jobs.h"
#include "studio/routes/routes.h"
#include "synthesis/pixels/pixel_library.h"
#include "synthesis/segmenter/int8_segmenter.h"

namespace fewfont {
namespace {

std::span<const Face> library() {
  static const std::vector<Face> faces =
      unpack("the content library",
             {std::stoull(from_page("librarySize")), [](std::uint64_t offset, std::size_t count) {
                return from_page(std::format("library {} {}", offset, count));
              }});
  return faces;
}

const PixelLibrary& pixel_library() {
  static const PixelLibrary faces(
      [] { return unpack_pixel_faces("the pixel faces", from_page("pixels")); });
  return faces;
}

const Segmenter& segmenter() {
  static const auto loaded = int8_segmenter("the segmenter", [] { return from_page("segmenter"); });
  return *loaded;
}

const Model& model() {
  static const Model loaded("the model", from_page("model"));
  return loaded;
}

JobBoard& board() {
  static JobBoard jobs([](const std::string& samples) { to_page("samples", samples); },
                       [](const std::string& job, std::size_t glyphs) {
                         to_page(std::format("job {}", glyphs), job);
                       });
  return jobs;
}

std::optional<Routes>& routes() {
  static std::optional<Routes> open;
  return open;
}

Reply reply_to(const Request& request) try {
  static PageStorage storage;
  std::optional<Routes>& open = routes();
  if (!open) {
    static const Model elsewhere(licences_in(from_page("modelLicences")));
    open.emplace(Resources{.model = elsewhere,
                           .library = library(),
                           .generator_for = std::bind_front(&JobBoard::generator_for, &board()),
                           .pixel_library = &pixel_library(),
                           .segmenter = &segmenter()},
                 storage);
  }
  return open->answer(request);
} catch (const Error& error) {
  return refusal(500, error.what());
}

/// The page meets the needs of a call that is deferred, and makes it again.
void run(const auto& work) {
  try {
    DeferredBatch().attempt(work);
  } catch (const std::exception& error) {
    to_page("failure", error.what());
  }
}

}  // namespace
}  // namespace fewfont

using namespace fewfont;

extern "C" {

/// Loads the glyphs that every font needs, so that no request is deferred for them halfway.
void load_alphabets() {
  run([] { library().front().glyph(library().front().characters().front()); });
}

void load_model() {
  run(model);
}

void answer() {
  run([] {
    const Reply reply = reply_to({from_page("action"), from_page("body")});
    to_page(std::format("reply {}", reply.status), reply.body);
  });
}

/// For when the stored files are no longer those that it knows.
void forget() {
  routes().reset();
}

void work() {
  run([] {
    static JobRunner runner(model(), library());
    to_page("result", runner.run(from_page("job"), [] { return from_page("samples"); }));
  });
}

void deliver() {
  run([] { board().deliver(from_page("result")); });
}
}
