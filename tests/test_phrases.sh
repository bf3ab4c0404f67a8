#!/usr/bin/env bash
# Each catalogue has every phrase that is written out in a call of tr() or say(), and every stage's words.
set -euo pipefail
status=0
phrases() {
  find src -name '*.c' -exec cat {} + | tr -d '\n' | sed -E 's/" +"//g' |
    grep -oE '\b(tr|say)\([^,()"]*, +"[^"]*"' | grep -oE '"[^"]*"$' | grep -vE '^"[^a-zA-Z]*(%[^a-z]*[a-z][^a-zA-Z]*)*(m/s|mph|km/h)?"$'
  cat assets/stages/*/*.json assets/school/*.json | grep -oE '"(name|about|text)": "[^"]*"' | grep -oE '"[^"]*"$'
}
for catalogue in assets/languages/*.json; do
  while IFS= read -r phrase; do
    grep -qF "$phrase: " "$catalogue" || { echo "$catalogue lacks $phrase" && status=1; }
  done < <(phrases | sort -u)
done
exit $status
