#!/usr/bin/env bash
# Trains and scores the paper's system, its baselines and its ablations (docs/paper.md).
#   tools/study.sh DATA FOLDER MINUTES
# Each main run gets MINUTES, and each ablation half of that. The same command again resumes.
#   BIN    the folder of fewfont-train and fewfont-evaluate (default build/bin, from `make trainer`)
#   JOBS   runs at a time, each on one thread (default: one for each core)
#   SIZE   the settings of the reduced runs
#   FULL   if set, the three systems are also trained on Latin at their published sizes
set -euo pipefail
[ $# = 3 ] || { sed -n 's/^# \{0,1\}//p' "$0" | head -n 7; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
data=$1 folder=$2 minutes=$3
bin=${BIN:-$root/build/bin}
library=$root/models/library.pack
read -ra size <<< "${SIZE:-resolution=128 width=16}"
half=$(LC_ALL=C awk -v minutes="$minutes" 'BEGIN { print minutes / 2 }')
systems=(paper pix2pix zi2zi)
mkdir -p "$folder"

running=0
finish_one() {
  wait -n
  running=$((running - 1))
}
finish_all() { while ((running > 0)); do finish_one; done; }
trap 'jobs -p | xargs --no-run-if-empty kill' EXIT

# start LOG COMMAND...: runs it in the background once fewer than JOBS are running.
start() {
  ((running < ${JOBS:-$(nproc)})) || finish_one
  echo "$folder/$1.log"
  OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 "${@:2}" >> "$folder/$1.log" 2>&1 &
  running=$((running + 1))
}

# train RUN RECIPE MINUTES SETTING...
train() {
  start "$1" "$bin/fewfont-train" "$library" "$root/recipes/$2.recipe" "$data" "$folder/$1" "${@:3}"
}

# score REPORT TASK PREFIX: every run whose name has the prefix.
score() {
  start "$1" "$bin/fewfont-evaluate" "$library" "$reader" "$data" "$2" "$folder/$1" "$folder/$3"-*/model.safetensors
}

reader=$root/models/reader.safetensors
if [ ! -f "$reader" ]; then
  train reader reader "$minutes"
  reader=$folder/reader/model.safetensors
fi
for system in "${systems[@]}"; do
  train "latin-$system" "$system" "$minutes" "${size[@]}"
  train "korean-$system" "$system" "$minutes" "${size[@]}" characters=syllables
  [ -z "${FULL:-}" ] || train "full-$system" "$system" "$minutes"
done
train ablation-none paper "$half" "${size[@]}"
for recipe in "$root"/recipes/ablations/*.recipe; do
  name=$(basename "$recipe" .recipe)
  train "ablation-$name" "ablations/$name" "$half" "${size[@]}"
done
finish_all

score report-latin capitals latin
score report-korean hangul korean
score report-chinese han korean
score report-ablations capitals ablation
[ -z "${FULL:-}" ] || score report-full capitals full
finish_all
tail -q -n 7 "$folder"/report-*.log
