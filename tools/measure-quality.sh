#!/usr/bin/env bash
# Prints the figures of docs/model.md, and leaves each report in FOLDER. Needs `make trainer`.
#   tools/measure-quality.sh FONTS FOLDER
# FONTS holds the fonts that tools/held-out/fonts.tsv lists, laid out as there, with that file.
set -euo pipefail
[ $# = 2 ] || { sed -n 's/^# //p' "$0"; exit 2; }
root=$(dirname "$0")/..
fewfont=$root/build/bin/fewfont
folder=$2
hangul=$(cat "$root/tools/held-out/hangul.txt")
han=$(cat "$root/tools/held-out/han.txt")
mkdir -p "$folder"
"$fewfont" dataset "$1" -o "$folder/fonts.pack"

# score NAME OPTION...
score() {
  echo -n "$1: "
  "$fewfont" evaluate --data "$folder/fonts.pack" -o "$folder/$1" "${@:2}" | sed -n 1p
}

score capitals --split test --task capitals
score latin --split test --task latin --samples HOARaegn
score hangul --split test --task hangul --samples 가노뤄밥숲의짧훤 --text "$hangul"
score han --split test --task han --samples 永国我道家新建然 --text "$han"
for count in 1 4 8 32 128; do
  score "latin-$count" --task latin --sample-count $count --text BFKPTWcfjmpsvx369
  score "hangul-$count" --task hangul --sample-count $count --text "$hangul"
done
