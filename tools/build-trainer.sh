#!/usr/bin/env bash
# Builds fewfont-train and fewfont-evaluate into build/trainer/bin, against the LibTorch under
# TORCH_PREFIX, or else the one inside PyTorch. It needs no network, but build/sources, which
# `make sources` writes.
set -euo pipefail
root=$(dirname "$0")/..
TORCH_PREFIX=${TORCH_PREFIX:-$(python3 -c 'import importlib.util as u; print(u.find_spec("torch").submodule_search_locations[0])')}
export TORCH_PREFIX
cmake -S "$root" --preset trainer "$@"
cmake --build "$root/build/trainer" --parallel "$(nproc)" --target fewfont-train fewfont-evaluate
