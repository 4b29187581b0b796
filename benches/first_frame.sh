#!/usr/bin/env bash
# How long each of some builds of the game takes from its start to its first picture: the best of seven runs, taken in turns.
# Usage: benches/first_frame.sh PROGRAM... It needs Xvfb.
set -euo pipefail

scratch=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir "$scratch" 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill $server; wait $server || true; rm -r "$scratch"' EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY NINEFOLD_HOME=$scratch/home

# Whether the last 100 rows of the screen are still black.
is_blank() {
    local screen=$scratch/Xvfb_screen0 bytes=$((1280 * 100 * 4))
    cmp -s -n $bytes -i $(($(stat -c %s "$screen") - bytes)):0 "$screen" /dev/zero
}

declare -A best
for _ in {1..7}; do
    for program in "$@"; do
        until is_blank; do sleep 0.1; done
        start=${EPOCHREALTIME/[.,]/}
        "$program" &
        while is_blank; do
            kill -0 $!
            sleep 0.01
        done
        took=$(((${EPOCHREALTIME/[.,]/} - start) / 1000))
        kill $!
        wait $! || true
        if ((took <= ${best[$program]:-took})); then best[$program]=$took; fi
    done
done
for program in "$@"; do
    printf '%5d ms  %3d%% of the first  %s\n' "${best[$program]}" $((100 * ${best[$program]} / ${best[$1]})) "$program"
done
