#pragma once

#include <any>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

// The networks' building blocks, written once for any runtime R: `TorchRuntime` trains them, and
// `Int8Runtime` runs them. A runtime has pictures, the layers with weights, and a few functions of
// pictures.
namespace fewfont {

/// How training starts a layer's weights.
enum class Start : std::uint8_t { kRandom, kZero, kOutput };

inline constexpr int kHeadWidth = 32;

/// A field is squashed into (-1, 1) as tanh(distance / kSquashScale), which spends the networks'
/// precision near the edge.
inline constexpr float kSquashScale = 4;

/// The encoded samples. Safe to share among threads.
template <class R>
class StyleCode {
 public:
  using Features = R::Features;

  StyleCode(Features sample_tokens, Features mean)
      : tokens(std::move(sample_tokens)), summary(std::move(mean)) {}

  /// What a layer makes of the style is the same for every glyph, so it is worked out once.
  template <class Work>
  const auto& once(const void* layer, const Work& work) const {
    const std::scoped_lock lock(kept_->mutex);
    std::any& result = kept_->results[layer];
    if (!result.has_value()) result = work();
    return std::any_cast<const std::invoke_result_t<Work>&>(result);
  }

  Features tokens;  // 64 for each sample
  Features summary;

 private:
  struct Kept {
    std::mutex mutex;
    std::map<const void*, std::any> results;
  };
  std::unique_ptr<Kept> kept_ = std::make_unique<Kept>();
};

/// Scales and shifts each channel by the style. With no `style_width` it does nothing.
template <class R>
class Modulation {
 public:
  using Features = R::Features;

  Modulation(const R::Scope& scope, int style_width, int channels) {
    if (style_width > 0) project_.emplace(scope, style_width, 2 * channels, Start::kZero);
  }

  Features operator()(Features x, const StyleCode<R>* style) const {
    if (!project_) return x;
    return R::modulated(std::move(x),
                        style->once(this, [&] { return (*project_)(style->summary); }));
  }

 private:
  std::optional<typename R::Linear> project_;
};

template <class R>
class ResidualBlock {
 public:
  using Features = R::Features;

  ResidualBlock(const R::Scope& scope, int channels, int style_width = 0)
      : first_(scope / "first", channels, channels),
        modulate_(scope / "modulate", style_width, channels),
        second_(scope / "second", channels, channels, Start::kZero) {}

  Features operator()(const Features& x, const StyleCode<R>* style = nullptr) const {
    return x + second_(R::silu(modulate_(first_(x), style)));
  }

 private:
  R::Convolution first_;
  Modulation<R> modulate_;
  R::Convolution second_;
};

template <class R>
class Attention {
 public:
  using Features = R::Features;

  Attention(const R::Scope& scope, int channels, int source_channels, int heads)
      : query_(scope / "query", channels, heads * kHeadWidth),
        key_and_value_(scope / "key_and_value", source_channels, 2 * heads * kHeadWidth),
        output_(scope / "output", heads * kHeadWidth, channels, Start::kZero) {}

  /// What each place of a glyph takes from its other places.
  Features operator()(const Features& x) const { return output_(R::attend(query_(x), offer(x))); }

  /// What it takes from the samples.
  Features operator()(const Features& x, const StyleCode<R>& style) const {
    return output_(R::attend(query_(x), style.once(this, [&] { return offer(style.tokens); })));
  }

 private:
  R::Memory offer(const Features& source) const { return R::memory(key_and_value_(source)); }

  R::Linear query_;
  R::Linear key_and_value_;
  R::Linear output_;
};

/// Attends within the glyph, then, given a `style_width`, to the samples.
template <class R>
class TransformerBlock {
 public:
  using Features = R::Features;

  TransformerBlock(const R::Scope& scope, int channels, int style_width = 0)
      : within_(scope / "within", channels, channels, kHeads),
        modulate_(scope / "modulate", style_width, channels),
        widen_(scope / "widen", channels, 2 * channels),
        narrow_(scope / "narrow", 2 * channels, channels, Start::kZero) {
    if (style_width > 0) to_samples_.emplace(scope / "to_samples", channels, channels, kHeads);
  }

  Features operator()(const Features& input, const StyleCode<R>* style) const {
    Features x = input + within_(R::normalised(input));
    if (to_samples_) x = x + (*to_samples_)(R::normalised(x), *style);
    return x + narrow_(R::silu(widen_(modulate_(R::normalised(x), style))));
  }

 private:
  static constexpr int kHeads = 4;

  Attention<R> within_;
  std::optional<Attention<R>> to_samples_;
  Modulation<R> modulate_;
  R::Linear widen_;
  R::Linear narrow_;
};

/// Blocks of one kind, applied in turn.
template <class R, template <class> class Block>
class Stack {
 public:
  using Features = R::Features;

  Stack(const R::Scope& scope, int count, int channels, int style_width = 0) {
    for (int i = 0; i < count; ++i)
      blocks_.emplace_back(scope / std::to_string(i), channels, style_width);
  }

  Features operator()(Features x, const StyleCode<R>* style = nullptr) const {
    for (const Block<R>& block : blocks_) x = block(x, style);
    return x;
  }

 private:
  std::vector<Block<R>> blocks_;
};

}  // namespace fewfont
