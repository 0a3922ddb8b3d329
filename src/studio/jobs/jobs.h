#pragma once

#include "synthesis/drawing/glyph_generator.h"

namespace fewfont {

// Drawing, shared among processes that have no memory in common, as a browser's workers are. The
// bytes that pass between them are only for the same build, with the same model and library.

/// Hands out the work of drawing as jobs, and keeps their results until they are asked for. For one
/// thread.
class JobBoard {
 public:
  /// Is given each job that a call has to wait for, with the number of glyphs in it.
  using Post = std::function<void(const std::string& job, std::size_t glyphs)>;
  /// Is given the samples that later jobs are for, before the first of them.
  using Share = std::function<void(const std::string& samples)>;

  JobBoard(Share share, Post post) : share_(std::move(share)), post_(std::move(post)) {}

  /// Its calls throw Deferred until the results of their jobs have been delivered. It borrows the
  /// board.
  std::unique_ptr<GeneratorInterface> generator_for(const DrawingContext& context);

  /// A result for samples that are no longer in use is dropped.
  void deliver(std::string_view result);

 private:
  class Delegate;

  Share share_;
  Post post_;
  std::map<std::uint64_t, Delegate*> delegates_;  // by their numbers
  std::uint64_t count_ = 0;
  std::uint64_t shared_ = 0;  // whose samples were shared last
};

/// Does the jobs, and keeps what it has learned of the latest samples.
class JobRunner {
 public:
  JobRunner(const Model& model, std::span<const Face> library) : model_(model), library_(library) {}

  /// Calls `its_samples` for what the board had last shared when it posted the job, if the job
  /// needs other samples than the one before. An Error goes into the result, and is thrown where
  /// that is asked for.
  std::string run(std::string_view job, const std::function<std::string()>& its_samples);

 private:
  const Model& model_;
  std::span<const Face> library_;
  std::uint64_t number_ = 0;  // of the samples
  std::vector<Glyph> samples_;
  std::optional<GlyphGenerator> generator_;
};

}  // namespace fewfont
