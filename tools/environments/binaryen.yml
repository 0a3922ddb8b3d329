# Emscripten's package brings a Binaryen that fails an optimised link, so this one stands apart.
name: fewfont-binaryen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
