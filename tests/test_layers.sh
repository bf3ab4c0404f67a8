#!/usr/bin/env bash
# Each folder of src includes only the layers under it, and the simulation keeps clear of libm's
# transcendental functions, whose last bits differ between machines.
set -euo pipefail
status=0

allow() { # folder, then the folders that its files may include
  local folder=$1 pattern
  pattern=$(IFS='|'; echo "$*")
  if grep -sHn '^#include "' "src/$folder"/*.[ch] | grep -vE "#include \"($pattern)/[^/]*\""; then status=1; fi
}

refuse() { # pattern, then folders
  local pattern=$1
  shift
  for folder; do
    if grep -sHnE "$pattern" "$folder"/*.[ch] | grep -vE '^[^:]*:[0-9]+: *//' | sed 's|//.*||' | grep -E "$pattern"; then status=1; fi
  done
}

allow core
allow physics core
allow ai physics core
allow match physics core
allow store match physics core
allow gfx core
allow audio core
allow ui gfx core
allow scene store match physics ui gfx audio core
for mode in src/modes/*; do
  allow "${mode#src/}" store match ai physics core
  allow "${mode#src/}/view" "${mode#src/}" scene store match ai physics ui gfx audio core
done

simulation=(src/core src/physics src/ai src/match src/modes/*)
refuse '(^|[^_[:alnum:]])(a?(sin|cos|tan)h?|atan2|exp2?|expm1|log(2|10|1p)?|pow|cbrt|hypot|fma|erfc?|rand)f?\(' "${simulation[@]}"
refuse '#include <(SDL|cglm)' "${simulation[@]}" src/store
exit $status
