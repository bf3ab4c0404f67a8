#!/usr/bin/env bash
# Kills a save at each of its system calls in turn. The old file or the new one must be there, whole.
set -euo pipefail
windage=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ASAN_OPTIONS=detect_leaks=0 # LeakSanitizer does not run under strace
save=("$windage" sim archery --seats pro --record "$scratch/file" --seed)

"${save[@]}" 2 >/dev/null && mv "$scratch/file" "$scratch/new"
"${save[@]}" 1 >/dev/null && mv "$scratch/file" "$scratch/old"
cp "$scratch/old" "$scratch/file"
strace -o "$scratch/calls" "${save[@]}" 2 >/dev/null

# The first temporary file only checks the path.
# Each call from the one that opens the new file on, as its name and how many of that name there have been.
olds=0 news=0
while read -r call nth; do
  cp "$scratch/old" "$scratch/file"
  (strace -o /dev/null -e "inject=$call:signal=KILL:when=$nth" "${save[@]}" 2 || true) >/dev/null 2>&1
  if cmp -s "$scratch/file" "$scratch/old"; then olds=$((olds + 1)); else cmp "$scratch/file" "$scratch/new" && news=$((news + 1)) || exit 1; fi
done < <(awk -F'(' '/\.part", O_WRONLY/ && ++opens == 2 { saving = 1 } { seen[$1]++ } saving && NF > 1 && shown++ < 14 { print $1, seen[$1] }' "$scratch/calls")
echo "$olds kills left the old file, and $news the new"
((olds >= 3 && news >= 1))

# The directory is synced after the rename, and a later save removes what the killed ones left.
grep -A3 '^rename' "$scratch/calls" | grep -q '^fsync'
(strace -o /dev/null -e inject=fsync:signal=KILL "${save[@]}" 2 || true) >/dev/null 2>&1
compgen -G "$scratch/*.part" >/dev/null
"${save[@]}" 2 >/dev/null
! compgen -G "$scratch/*.part"
