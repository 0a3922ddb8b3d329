#!/usr/bin/env bash
# Fails if a file under SRC (by default src) includes what its top folder may not.
#   tools/check-layers.sh [SRC]
set -euo pipefail
cd "${1:-$(dirname "$0")/../src}"

# What each folder may include beside itself and the standard library: our folders, then the
# headers of other projects and of the system.
stages='core/|platform/|input/|synthesis/|finishing/|output/'
declare -A allowed=(
  [core]='utf8proc.h'
  [platform]='core/|.*\.(h|hpp)>'
  [input]='core/|platform/|ft2build.h|pugixml.hpp|woff2/'
  [synthesis]='core/|platform/|hwy/|nlohmann/'
  [finishing]='core/|platform/'
  [output]='core/|platform/|input/fonts/|pugixml.hpp|woff2/|zlib.h'
  [pipeline]=$stages
  [api]="$stages|pipeline/|fewfont/"
  [studio]="$stages|pipeline/|httplib.h|nlohmann/"
  [curation]='core/|platform/|input/|synthesis/'
  [training]="$stages|pipeline/|ATen/|c10/|nlohmann/"
)

status=0
for folder in */; do
  folder=${folder%/}
  if [ -z "${allowed[$folder]:-}" ]; then
    echo "$folder: a new top folder needs a rule in $0"
    status=1
  elif grep -rnE --include='*.cpp' --include='*.h' '^\s*#\s*include\s*["<]' "$folder" |
    grep -vE "include\s*(<[a-z_]+>|[\"<]($folder/|${allowed[$folder]}))" ||
    grep -rnE '^\s*#\s*include.*\.\./' "$folder"; then
    echo "$folder may not include those"
    status=1
  fi
done
exit $status
