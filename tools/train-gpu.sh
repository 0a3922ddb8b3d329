#!/usr/bin/env bash
# Builds the trainer against the LibTorch inside PyTorch, and trains on the GPU.
#   tools/train-gpu.sh DATA RUN MINUTES [MODEL_TO_START_FROM] [SETTING=VALUE...]
# RECIPE names a recipe other than recipes/gpu.recipe. The same command again resumes the run.
set -euo pipefail
root=$(dirname "$0")/..
"$root/tools/build-trainer.sh"
exec "$root/build/trainer/bin/fewfont-train" "$root/models/library.pack" "${RECIPE:-$root/recipes/gpu.recipe}" "$@"
