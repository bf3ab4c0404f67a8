#!/usr/bin/env bash
# The installed tree, moved elsewhere, draws every mode from its own files.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$(dirname "$1")" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/moved"
cd /
"$scratch/moved/bin/windage" stages >"$scratch/stages"
if grep -v "\"path\":\"$(realpath "$scratch")/moved/" "$scratch/stages"; then exit 1; fi
for mode in $(cut -d'"' -f4 "$scratch/stages" | uniq); do
  "$scratch/moved/bin/windage" demo "$mode" --size 320x180 --screenshot "$scratch/$mode.png" --at 1
done
(($(ls "$scratch"/*.png | wc -l) >= 4))
