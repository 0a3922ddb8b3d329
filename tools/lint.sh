#!/usr/bin/env bash
# Checks the format and lints the given files, or all code.
set -euo pipefail
cd "$(dirname "$0")/.."
make --silent linters
PATH=$PWD/build/linters/bin:$PWD/.env/bin:$PATH
files=("$@")
[ $# -gt 0 ] || mapfile -t files < <(git ls-files --cached --others --exclude-standard)

# on PATTERN COMMAND...: runs the command on the files whose names match.
on() {
  printf '%s\n' "${files[@]}" | { grep -E "$1" || true; } | xargs --no-run-if-empty "${@:2}"
}

tools/check-layers.sh
on '\.(cpp|h)$' clang-format --dry-run --Werror
on '\.sh$|^\.ci/run$' shellcheck
on '\.(css|js)$|^src/.*\.html$|^(biome|package|tsconfig)\.json$' \
  node_modules/.bin/biome ci --error-on-warnings
node_modules/.bin/tsc
node_modules/.bin/tsc --project src/studio/site/workers
cmake --preset lint --log-level=WARNING > /dev/null
# Parsing the standard headers would take half of the time. Targets differ in flags that do not
# matter to them, so those are not compared.
printf '#include <%s>\n' algorithm cmath filesystem format functional iostream map memory mutex \
  numeric optional random ranges set span sstream string vector > build/lint/standard.h
clang-22 -ccc-install-dir "$PWD/.env/bin" -x c++-header -std=c++23 -O3 -DNDEBUG -fPIC -pthread \
  -fno-math-errno -fno-trapping-math -fpch-instantiate-templates build/lint/standard.h \
  -o build/lint/standard.pch
# The environment's compiler searches its headers unasked, so the compile commands leave them out.
on '\.cpp$' --max-procs="$(nproc)" --max-args=1 clang-tidy --quiet -p build/lint \
  --extra-arg="-idirafter$PWD/.env/include" --extra-arg=-Xclang --extra-arg=-fno-validate-pch \
  --extra-arg=-include-pch --extra-arg="$PWD/build/lint/standard.pch"
