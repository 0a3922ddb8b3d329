#!/usr/bin/env bash
# Builds the trainer against the LibTorch inside PyTorch, and trains on the GPU.
#   tools/train-gpu.sh DATA RUN MINUTES [MODEL_TO_START_FROM]
# RECIPE names a recipe other than recipes/gpu.recipe. The same command again resumes the run.
set -euo pipefail
root=$(dirname "$0")/..
TORCH_PREFIX=${TORCH_PREFIX:-$(python3 -c 'import importlib.util as u; print(u.find_spec("torch").submodule_search_locations[0])')}
export TORCH_PREFIX
cmake -S "$root" --preset trainer
cmake --build "$root/build/trainer" --parallel
exec "$root/build/trainer/bin/fewfont-train" "$root/models/library.pack" "${RECIPE:-$root/recipes/gpu.recipe}" "$@"
