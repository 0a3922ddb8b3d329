#!/usr/bin/env bash
# Unpacks the libraries that cmake/sources.tsv pins into FOLDER, each checked against its hash.
#   tools/fetch-sources.sh FOLDER
# On Debian they come from the machine's own mirror, and elsewhere from their makers. FROM=debian or
# FROM=upstream chooses.
set -euo pipefail
[ $# = 1 ] || { sed -n 's/^# //p' "$0"; exit 2; }
pins=$(grep -v '^#' "$(dirname "$0")/../cmake/sources.tsv")
folder=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shellcheck disable=SC2016 # apt-get fills in its own variable.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2> /dev/null | head -n 1 || true)
from=${FROM:-$([ -n "$mirror" ] && echo debian || echo upstream)}

# apt-get with lists of its own, so that the machine's stay as they are.
private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
if [ "$from" = debian ]; then
  mkdir -p "$work/lists/partial"
  cut -f 3 <<< "$pins" | cut -d ' ' -f 1 | sort -u | while read -r suite; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done > "$work/sources.list"
  private_apt update
fi

mkdir -p "$folder"
rm -f "$folder/.ready"
while IFS=$'\t' read -r name kept debian hash address upstream_hash; do
  mkdir "$work/$name"
  if [ "$from" = debian ]; then
    (cd "$work/$name" && private_apt source --download-only "${debian#* }/${debian% *}" > /dev/null)
    tarball=$(find "$work/$name" -name '*.orig.tar.*' ! -name '*.asc')
  else
    tarball=$work/$name/${address##*/}
    curl --fail --silent --show-error --location --output "$tarball" "$address"
    [ "$upstream_hash" = same ] || hash=$upstream_hash
  fi
  sha256sum --check --quiet <<< "$hash  $tarball"
  rm -rf "${folder:?}/$name"
  mkdir "$folder/$name"
  read -ra paths <<< "$kept"
  tar -xf "$tarball" -C "$folder/$name" --no-same-owner --strip-components 1 --wildcards \
    --no-wildcards-match-slash "${paths[@]/#/*/}"
done <<< "$pins"
touch "$folder/.ready"
