#!/usr/bin/env bash
# Builds the portable core into build/wasm/bin. `make wasm` sets up the tools and the sources first.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH=$PWD/build/emscripten/bin:$PWD/.env/bin:$PATH
export CONDA_PREFIX=$PWD/build/emscripten EM_BINARYEN_ROOT=$PWD/build/binaryen
emcmake cmake --preset wasm --log-level=WARNING -Wno-deprecated
cmake --build build/wasm --parallel "$(nproc)"
