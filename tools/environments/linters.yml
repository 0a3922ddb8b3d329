name: fewfont-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-format=22.1.0
  - clang-tools=22.1.0
  # The compiler's own headers, which clang-tidy needs.
  - clang-22=22.1.0
