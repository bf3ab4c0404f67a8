#!/usr/bin/env bash
# No two libraries define one name. A static link would silently take the first, for both of their callers.
set -euo pipefail
names=$(nm --extern-only --defined-only "$(dirname "$1")"/lib*.a | awk 'NF == 3 && $3 !~ /^_/ { print $3 }')
grep -qx volley_fly <<<"$names"
twice=$(sort <<<"$names" | uniq -d)
[[ -z $twice ]] || { echo "defined twice: $twice"; exit 1; }
