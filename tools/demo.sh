#!/usr/bin/env bash
# Turns the pictures in examples/ into two fonts in demo/, each with a specimen picture.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p demo

# font SCRIPT FAMILY CHARSET
font() {
  build/bin/fewfont generate "examples/$1" --family "$2" --charset "$3" -o "demo/$1.ttf"
  .env/bin/hb-view "demo/$1.ttf" --text-file="examples/$1.txt" --font-size=44 --output-file="demo/$1.png"
}

font latin "Fewfont Hand" latin-core
font hangul "Fewfont Son" hangul-2350
echo "Look at demo/latin.png and demo/hangul.png. Open a .ttf beside them to install it."
