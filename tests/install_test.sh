#!/usr/bin/env bash
# Installs the build in $1, moves the installation, and uses it with an empty environment.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# An empty entry in the search path would load libraries from the current folder.
if readelf -d "$1/bin/fewfont" | grep -E 'PATH.*(\[:|::|:\])'; then exit 1; fi

cmake --install "$1" --prefix "$work/first"
prefix="$work/moved 글꼴"
mv "$work/first" "$prefix"
cp -r "$root/examples" "$work"
ln -s "$prefix/bin/fewfont" "$work/link"
cd "$work"

# runs_alone COMMAND...: succeeds, having loaded only libraries of the installation and of glibc.
runs_alone() {
  env -i LD_DEBUG=libs LD_DEBUG_OUTPUT="$work/loaded" "$@"
  grep -qhF "calling init: $prefix" loaded.*
  if grep -h 'calling init' loaded.* | grep -vF "$prefix" |
    grep -vE '/(ld-linux[^/]*|lib(c|dl|m|pthread|resolv|rt|util)\.so\.[0-9])$'; then
    echo "$1 loaded those from outside the installation"
    return 1
  fi
  rm loaded.*
}

runs_alone ./link generate examples/latin --charset latin-core --family "Example Heavy" \
  --weight 140 -o program.ttf
packages=$prefix/share/doc/fewfont/licenses/packages.tsv
grep -q '^libutf8proc	' "$packages"
if grep -E '^(libtorch|icu)	' "$packages"; then exit 1; fi
[ "$(du --summarize --apparent-size --block-size=1MB "$prefix" | cut -f 1)" -le 115 ]

# The system's compiler where there is one, as a user of the library would have.
CXX=$(PATH=/usr/bin command -v c++ || command -v c++) \
  cmake -S examples/api -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
cmake --build example
runs_alone example/make_font examples/latin library.ttf
cmp program.ttf library.ttf

# What needs the trainer says how to get it, and works once it is installed.
cp -r "$root/tests/fixtures/version-1" stored
for command in 'train stored/run.recipe --data stored/dataset.pack --steps 1 -o run' \
  'evaluate --data stored/dataset.pack -o report' \
  'generate examples/latin --text B --model stored/paper.safetensors -o paper.ttf'; do
  read -ra words <<< "$command"
  if ./link "${words[@]}" 2> message; then exit 1; fi
  grep -F 'make install-trainer' message
  echo "$command" >> commands
done
cmake --install "$1" --prefix "$prefix" --component trainer
while read -ra words; do runs_alone ./link "${words[@]}"; done < commands
grep -q '^libtorch	' "$packages"

rm "$prefix/share/fewfont/model.safetensors"
if ./link generate examples/latin -o none.ttf; then
  echo "the program found a model outside its installation"
  exit 1
fi
