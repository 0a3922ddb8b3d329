#pragma once

#include "finishing/spacing/perceptron.h"
#include "finishing/spacing/profile.h"

namespace fewfont {

using BearingNetwork = Perceptron<kProfileRows + 6, 24>;

/// The side's shape, without its bearing.
BearingNetwork::Inputs bearing_inputs(const Side& side, bool is_left, float x_height);

/// How much looser than designers would set its shape each side of a letter or digit is, in the
/// glyph's units. A font's letters have much the same slack.
struct Slack {
  float left = 0, right = 0;

  Slack operator+(Slack other) const { return {left + other.left, right + other.right}; }
  Slack operator-(Slack other) const { return {left - other.left, right - other.right}; }
  Slack operator*(float k) const { return {left * k, right * k}; }
};
Slack slack_of(const Glyph& glyph, const Proportions& proportions);

}  // namespace fewfont
