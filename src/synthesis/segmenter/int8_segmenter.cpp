#include "synthesis/segmenter/int8_segmenter.h"

#include "core/base/error.h"
#include "platform/threads.h"
#include "synthesis/int8/instruction_sets.h"
#include "synthesis/int8/runtime.h"
#include "synthesis/network/model_file.h"
#include "synthesis/segmenter/network.h"

namespace fewfont {
namespace {

// In pixels. A tile's coarsest features must be a multiple of eight wide.
constexpr int kTileStep = 128;
constexpr int kLargestTile = 4 * kTileStep;
constexpr int kContext = 36;  // round the part of a tile that is kept

/// A tile along one axis: it shows `size` pixels from `start`, and keeps those from `first`.
struct Span {
  int start, size, first, end;
};

std::vector<Span> spans_over(int length) {
  std::vector<Span> spans;
  for (int first = 0; first < length; first = spans.back().end) {
    const int start = std::max(first - kContext, 0);
    const int size =
        std::min(kLargestTile, (length - start + kTileStep - 1) / kTileStep * kTileStep);
    spans.push_back(
        {start, size, first, start + size >= length ? length : start + size - kContext});
  }
  return spans;
}

float sigmoid(float x) {
  return 1 / (1 + std::exp(-x));
}

InkCell cell_of(const float* channels) {
  InkCell cell{{}, channels[kLogSize], sigmoid(channels[kPrint]), {}};
  std::copy_n(channels, kEmbeddingWidth, cell.embedding.begin());
  const std::span turns(channels + kFirstTurn, cell.turns.size());
  for (std::size_t i = 0; i < turns.size(); ++i) {
    float sum = 0;
    for (const float other : turns) sum += std::exp(other - turns[i]);
    cell.turns[i] = 1 / sum;
  }
  return cell;
}

class Int8Segmenter : public Segmenter {
 public:
  Int8Segmenter(Path name, std::function<std::string()> load)
      : name_(std::move(name)), load_(std::move(load)) {}

  InkVotes votes(const Field& darkness) const override {
    const Networks& loaded = networks();
    const std::vector<Span> columns = spans_over(darkness.width);
    const std::vector<Span> rows = spans_over(darkness.height);
    std::vector<InkVotes> tiles(columns.size() * rows.size());
    parallel_for(tiles.size(), [&](std::size_t i) {
      tiles[i] = votes_in(loaded, darkness, columns[i % columns.size()], rows[i / columns.size()]);
    });
    InkVotes all;
    for (const InkVotes& tile : tiles) {
      for (InkVote vote : tile.pixels) {
        vote.cell += static_cast<int>(all.cells.size());
        all.pixels.push_back(vote);
      }
      all.cells.insert(all.cells.end(), tile.cells.begin(), tile.cells.end());
    }
    return all;
  }

  std::vector<Embedding> embeddings(std::span<const Face> library,
                                    std::u32string_view characters) const override {
    const Networks& loaded = networks();
    std::vector<Embedding> result(characters.size());
    parallel_for(characters.size(), [&](std::size_t i) {
      Activations picture(kPrintedSide, kPrintedSide, 1);
      std::ranges::copy(printed_picture(library, characters[i]).values, picture.values.begin());
      std::ranges::copy(loaded.glyph(picture).values, result[i].begin());
    });
    return result;
  }

 private:
  struct Networks {
    Networks(const TensorFile& file, const SegmenterShape& shape)
        : page({&file, "page"}, shape), glyph({&file, "glyph"}, shape) {}

    PageEncoder<Int8Runtime> page;
    GlyphEncoder<Int8Runtime> glyph;
  };

  const Networks& networks() const {
    const std::scoped_lock lock(mutex_);
    if (networks_) return *networks_;
    const TensorFile contents = from_safetensors(name_, load_());
    check_model(contents, name_);
    Settings recipe = recipe_of(contents, name_);
    recipe.choice("network", {"segmenter"});
    const SegmenterShape shape(recipe);
    limit_instruction_sets();
    try {
      return networks_.emplace(contents, shape);
    } catch (const Error& error) {
      throw Error(name_, error.what());
    }
  }

  static InkVotes votes_in(const Networks& networks, const Field& darkness, Span across, Span up) {
    InkVotes votes;
    for (int y = up.first; y < up.end; ++y) {
      for (int x = across.first; x < across.end; ++x) {
        if (darkness.at(x, y) > kFaintestInk)
          votes.pixels.push_back({{x + 0.5F, y + 0.5F}, {}, 0, 0, 0});
      }
    }
    if (votes.pixels.empty()) return votes;
    Activations tile(up.size, across.size, 1);
    std::ranges::fill(tile.values, 0);
    for (int y = 0; y < std::min(up.size, darkness.height - up.start); ++y) {
      std::copy_n(&darkness.values[(up.start + y) * darkness.width + across.start],
                  std::min(across.size, darkness.width - across.start), tile.at(y * tile.width));
    }
    const auto [pixels, cells] = networks.page(tile);
    std::vector<int> kept(cells.pixels(), -1);
    for (InkVote& vote : votes.pixels) {
      const int x = static_cast<int>(vote.at.x) - across.start;
      const int y = static_cast<int>(vote.at.y) - up.start;
      const int cell = y / kCellSide * cells.width + x / kCellSide;
      if (kept[cell] < 0) {
        kept[cell] = static_cast<int>(votes.cells.size());
        votes.cells.push_back(cell_of(cells.at(cell)));
      }
      const float* channels = pixels.at(y * pixels.width + x);
      vote = {vote.at, vote.at + Point{channels[kToCentreX], channels[kToCentreY]} * kVoteUnit,
              kVoteUnit * std::exp(channels[kLogSpread]), sigmoid(channels[kWriting]), kept[cell]};
    }
    return votes;
  }

  Path name_;
  std::function<std::string()> load_;
  mutable std::mutex mutex_;
  mutable std::optional<Networks> networks_;
};

}  // namespace

std::unique_ptr<Segmenter> int8_segmenter(Path name, std::function<std::string()> load) {
  return std::make_unique<Int8Segmenter>(std::move(name), std::move(load));
}

}  // namespace fewfont
