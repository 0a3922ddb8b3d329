#!/usr/bin/env bash
# Runs the studio's tests in browsers: against the program or, with FEWFONT_STUDIO=site, build/site.
# Where a tool is missing they are skipped, except in CI.
set -euo pipefail
cd "$(dirname "$0")"
for tool in node npm chromium firefox-esr ots-sanitize ttx; do
  command -v "$tool" > /dev/null && continue
  echo "$tool is not installed"
  [ -n "${FEWFONT_REQUIRE_CHECKERS:-}" ] && exit 1
  exit 77
done
exec node --test --test-concurrency=1 --test-reporter=spec "$@" ./*.test.js
