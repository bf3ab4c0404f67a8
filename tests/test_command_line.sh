#!/usr/bin/env bash
# The program as it is called: its output, its one line on standard error, and its status.
set -uo pipefail
windage=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

expect() { # status, a pattern for the output and errors, then the command
  local status=$1 pattern=$2 got=0
  shift 2
  "$@" >"$scratch/out" 2>"$scratch/err" || got=$?
  if ((got != status || $(wc -l <"$scratch/err") != (status != 0))) || ! cat "$scratch/out" "$scratch/err" | grep -qE -- "$pattern"; then
    echo "FAILED: ${*} gave $got: $(cat "$scratch/out" "$scratch/err")"
    failures=$((failures + 1))
  fi
}

expect 0 'windage sim MODE' "$windage" --help
expect 0 '^windage [0-9]+\.[0-9]+' "$windage" --version
expect 0 '"mode":"archery","id":"open-field","path":"/' "$windage" stages
expect 0 '"seed":8,.*"winner":0,"seats":\[\{"ai":"perfect","score":100' "$windage" sim archery --seats perfect,rookie --seed 7 --matches 2
expect 0 '"winner":null' "$windage" sim ARCHERY --seats ' Pro' --stage Clout --record "$scratch/a.replay"
expect 0 '"verdict":"matches"' "$windage" verify "$scratch/a.replay"
expect 0 '"valid":true' "$windage" check assets/stages/archery/clout.json
expect 0 '"elevation_deg":11.55195853.*"time_s":2.0413506' "$windage" aim --speed 50 --target 100,0,0
expect 0 '"bearing_deg":-90' "$windage" aim --speed 50 --target 0,0,-100 --arc high
expect 1 '"reachable":false' "$windage" aim --speed 50 --target 255,0,0

# NASA NESC check case 10: where the sphere is after 3 s, from 304.8 m/s both forwards and up.
expect 0 '"elevation_deg":(44\.9[89]|45\.0[01]).*"time_s":(2\.99|3\.00)' "$windage" aim --speed 431.0523 --target 873.497,830.937,0 --drag 7.656e-5 --gravity 9.7803

expect 2 "unknown option '--fast'" "$windage" --fast
expect 2 "unknown command 'shoot'" "$windage" shoot
expect 2 "unknown mode 'darts'" "$windage" play darts
expect 2 "no stage 'moon'" "$windage" play archery --stage moon
expect 2 "--seed: expected a whole number" "$windage" sim archery --seats pro --seed 1.5
expect 2 "--seats: expected" "$windage" sim archery --seats pro,,club
expect 2 "takes 1 to 2 seats" "$windage" sim archery --stage wa70-match --seats pro,pro,pro
expect 2 "--speed: expected a number" "$windage" aim --speed nan --target 1,2,3
expect 2 "--target: expected X,Y,Z" "$windage" aim --speed 9 --target 1,2
expect 2 "--wind: expected SPEED@DEGREES" "$windage" practice archery --wind 4
expect 2 "--size: expected" "$windage" --size 0x99999
expect 2 "--drag does not go with sim" "$windage" sim archery --seats pro --drag 1
expect 1 "missing.json: No such file" "$windage" check "$scratch/missing.json"
expect 1 "Is a directory" "$windage" check "$scratch"
expect 1 "not a Windage replay" "$windage" replay assets/stages/archery/clout.json
head -c 300 "$scratch/a.replay" >"$scratch/cut.replay"
expect 1 "damaged" "$windage" verify "$scratch/cut.replay"
head -c 2000000 /dev/zero >"$scratch/huge.json"
expect 1 "limit of 1 MiB" "$windage" check "$scratch/huge.json"

expect 1 "no display.*sim.*--screenshot" env -u SDL_VIDEODRIVER -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR="$scratch" timeout 20 "$windage"
expect 1 "OpenGL 3.3 is needed" env MESA_GL_VERSION_OVERRIDE=2.1 "$windage" --screenshot "$scratch/old.png"

# A locale with a decimal comma changes neither what is read nor what is printed.
localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8"
expect 0 '"time_s":2\.0299' env LOCPATH="$scratch" LC_ALL=de_DE.UTF-8 "$windage" aim --speed 50.5 --target 100.5,0,0

# With no sound device, and a saved size that cannot be, it plays until it is asked to quit.
export XDG_DATA_HOME=$scratch/home
data=$XDG_DATA_HOME/windage
mkdir -p "$data/stages/archery/pack" "$data/stages/artillery"
echo '{"screen": "0x99999"}' >"$data/settings.json"
expect 0 '^status 0$' env SDL_AUDIODRIVER=none bash -c \
  'timeout --preserve-status 4 "$0" demo archery --quality low 2>"$1"; echo "status $?"' "$windage" "$scratch/notices"
expect 0 '^windage: settings.json: screen: expected one of' cat "$scratch/notices"
rm "$data/settings.json"

# An output replaces only a file of its own type, and its path is checked before the work.
cp assets/stages/archery/clout.json "$scratch/stage.json"
expect 1 "is not a Windage replay" "$windage" sim archery --seats pro --record "$scratch/stage.json"
expect 1 "is not a PNG" "$windage" --screenshot "$scratch/stage.json"
expect 1 "is not a weights file" "$windage" train moto --out "$scratch/stage.json"
expect 0 '^same$' bash -c 'cmp "$0" "$1" && echo same' assets/stages/archery/clout.json "$scratch/stage.json"
cp assets/weights/skeeball.json "$scratch/weights.json"
expect 1 "is not a weights file for moto" "$windage" train moto --out "$scratch/weights.json"
expect 0 '"saved"' "$windage" train skeeball --rounds 1 --out "$scratch/weights.json"
expect 1 "No such file" "$windage" train moto --rounds 1000000 --out "$scratch/missing/weights.json"
expect 1 "No such file" "$windage" demo --screenshot "$scratch/missing/a.png" --at 40000
expect 1 "Is a directory" "$windage" sim archery --seats pro --record "$scratch"
expect 2 "--lang: expected one of en, zh" "$windage" --lang xx

# The player's stages.
easy='{"format": 1, "mode": "archery", "arrows": 1, "medals": [3, 6, 9], "stations": [{"distance": 10}]}'
echo "$easy" >"$data/stages/archery/pack/open-field.json"
echo '{"format": 1, "mode": "artillery", "seats": []}' >"$data/stages/artillery/body.json"
echo "$easy" >"$data/stages/artillery/misplaced.json"
expect 0 'pack/open-field.json","source":"user"\}' "$windage" stages
expect 0 '"id":"body".*"error":".*seats: expected a list' "$windage" stages
expect 0 '"id":"misplaced".*"error":".*directory for artillery' "$windage" stages
expect 2 "2 archery stages have the id 'open-field'.*pack/open-field.json" "$windage" sim archery --seats pro --stage open-field
expect 0 '"arrows":1,' "$windage" sim archery --seats pro --stage user:open-field
expect 0 '"arrows":10,' "$windage" sim archery --seats pro --stage built-in:open-field
expect 0 '"arrows":10,' "$windage" sim archery --seats pro
expect 0 '"warnings":\[\]' "$windage" check assets/stages/moto/park.json
echo '{"format": 1, "mode": "archery", "bows": ["fairground"], "stations": [{"distance": 200}]}' >"$scratch/far.json"
expect 0 '"valid":true.*"warnings":\["' "$windage" check "$scratch/far.json"

# Records in format 1: one best on a lesson, and one on a stage that is then edited.
cp tests/samples/records.json "$data"
expect 0 '"stage":"cross-wind","source":"lesson","score":44,"medal":[1-3],"replay":null,"current":true' "$windage" records
mkdir "$data/replays"
"$windage" sim archery --seats pro --stage user:open-field --record "$data/replays/1.replay" >/dev/null
echo '{"format": 1, "contests": {"archery/open-field": {"best": {"score": 7, "replay": "1.replay"}}}}' >"$data/records.json"
expect 0 '"source":"user","score":7,"medal":2,"replay":"/.*/1.replay","current":true' "$windage" records
sed -i 's/"arrows": 1/"arrows": 2/' "$data/stages/archery/pack/open-field.json"
expect 0 '"source":"user","score":7,"medal":0,"replay":"/.*/1.replay","current":false' "$windage" records
mkdir -p "$scratch/user/.local/share/windage"
cp tests/samples/records.json "$scratch/user/.local/share/windage"
expect 0 cross-wind env HOME="$scratch/user" XDG_DATA_HOME= "$windage" records

# From another folder, through a link, with no display.
ln -s "$windage" "$scratch/link"
(cd / && env -u SDL_VIDEODRIVER -u DISPLAY "$scratch/link" replay "$scratch/a.replay" --size 320x180 --screenshot "$scratch/a.png" --at 3)
expect 0 PNG head -c 4 "$scratch/a.png"

exit $((failures != 0))
