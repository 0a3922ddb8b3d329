#include "training/image_to_image/shape.h"

namespace fewfont {

ImageToImageShape::ImageToImageShape(Settings& recipe)
    : two_encoders(recipe.choice("network", {"paper", "u-net"}) == "paper"),
      size(std::stoi(recipe.choice("resolution", {"64", "128", "256", "512"}))),
      width(recipe.whole("width", 2, 128)),
      style_pictures(recipe.whole("style_pictures", 1, 16)),
      filled_content(recipe.choice("content", {"edge-and-skeleton", "filled"}) == "filled"),
      content_font(recipe.word("content_font")) {
  if (!two_encoders) return;
  connected = recipe.choice("encoder_connections", {"yes", "no"}) == "yes";
  split_content = recipe.whole("content_encoders", 1, content_channels()) == 2;
}

}  // namespace fewfont
