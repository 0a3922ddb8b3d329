#!/usr/bin/env bash
# The sources keep to their layers, and the check notices each kind of include that does not.
set -euo pipefail
check=$(realpath "$(dirname "$0")/../tools/check-layers.sh")
"$check"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
while read -r folder header; do
  rm -rf "$work/src"
  mkdir -p "$work/src/$folder"
  echo "#include $header" > "$work/src/$folder/file.cpp"
  if "$check" "$work/src" > /dev/null; then
    echo "$folder was allowed to include $header"
    exit 1
  fi
done << 'END'
core "platform/files.h"
core "core/../platform/files.h"
platform "input/read_samples.h"
synthesis "finishing/finishing.h"
synthesis <ATen/ATen.h>
output "input/images/picture.h"
output <unistd.h>
pipeline "curation/budget.h"
other "core/base/error.h"
END
