#!/usr/bin/env bash
# Runs libFuzzer, with the address and undefined-behaviour sanitizers, on parsers in tests/fuzz.
#   tools/fuzz.sh MINUTES [NAME...]     each for MINUTES; with no NAME, all of them
# What it has learned, and any input that fails, stay in build/fuzz/NAME.
set -euo pipefail
[ $# -gt 0 ] || { sed -n 's/^# //p' "$0"; exit 2; }
cd "$(dirname "$0")/.."
make --silent .env/.ready build/fuzzers/.ready
PATH=$PWD/.env/bin:$PATH
names=("${@:2}")
[ ${#names[@]} -gt 0 ] || mapfile -t names < <(basename -s _fuzz.cpp tests/fuzz/*_fuzz.cpp)

cmake --preset fuzz --log-level=WARNING
for name in "${names[@]}"; do
  cmake --build build/fuzz --target "${name}_fuzz"
  mkdir -p "build/fuzz/$name/inputs"
  "build/fuzz/bin/${name}_fuzz" "build/fuzz/$name/inputs" "tests/fuzz/seeds/$name" \
    -artifact_prefix="build/fuzz/$name/" -max_total_time=$(($1 * 60)) -timeout=10 -max_len=8192
done
