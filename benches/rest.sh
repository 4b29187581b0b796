#!/usr/bin/env bash
# How much of a core two builds of the game take while nothing moves, and while the window is hidden.
# Usage: benches/rest.sh OLD NEW. It needs Xvfb and xdotool, and fails if NEW misses a target.
set -euo pipefail
old=${1:?the program to compare with} new=${2:?the program to measure}

scratch=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir "$scratch" 3>"$scratch/display" 2>/dev/null &
server=$! game=
trap 'kill $server $game; wait || true; rm -r "$scratch"' EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY NINEFOLD_HOME=$scratch/home
echo '{ "waves": [{ "groups": [{ "enemy": "normie", "count": 20, "interval": 2 }] }] }' >"$scratch/level.json"

# Whether the last 100 rows of the screen are black.
is_blank() {
    local screen=$scratch/Xvfb_screen0 bytes=$((1280 * 100 * 4))
    cmp -s -n $bytes -i $(($(stat -c %s "$screen") - bytes)):0 "$screen" /dev/zero
}

# Of all the game's threads, in hundredths of a second.
processor_time() {
    sed 's/.*) //' "/proc/$game/stat" | awk '{ print $12 + $13 }'
}

# Sets `used`, in tenths of a percent of a core. It takes a program, its command with any flags, and what xdotool should then do.
measure() {
    until is_blank; do sleep 0.1; done
    local words
    read -ra words <<<"$2"
    "$1" "${words[@]}" "$scratch/level.json" &
    game=$!
    while is_blank; do
        kill -0 $game
        sleep 0.1
    done
    xdotool mousemove 640 4 sleep 1 "${@:3}"
    # Banners fade, and the editor's bots finish.
    sleep 10
    local before
    before=$(processor_time)
    sleep 10
    used=$(($(processor_time) - before))
    kill $game
    wait $game || true
    game=
    rm -rf "$NINEFOLD_HOME"
}

missed=0
# It takes a name, the target as an expression of `before` and `used`, and the arguments of `measure` after the first.
compare() {
    measure "$old" "${@:3}"
    local before=$used verdict=met
    measure "$new" "${@:3}"
    (($2)) || verdict=MISSED missed=1
    printf '%-16s %3d.%d%% of a core, then %3d.%d%%  (%s)\n' "$1" $((before / 10)) $((before % 10)) $((used / 10)) $((used % 10)) $verdict
}

compare "A paused game" "used * 10 < before" play key n sleep 3 key space
compare "A paused host" "used * 10 < before" "host --listen 127.0.0.1:0" mousemove 200 476 sleep 1 click 1 sleep 3 key n sleep 3 key space
compare "A still editor" "used * 10 < before" edit key space
compare "A hidden game" "used < 20" play key n search --name Ninefold windowunmap
compare "A hidden editor" "used < 20" edit search --name Ninefold windowunmap
exit $missed
