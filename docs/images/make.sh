#!/usr/bin/env bash
# Remakes the pictures that a command can make. It needs xvfb-run and ffmpeg.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
[[ ${NINEFOLD:-} ]] || cargo build --release

shot() {
    NINEFOLD_HOME=$scratch xvfb-run -a -s '-screen 0 1280x720x24' "${NINEFOLD:-../../target/release/ninefold}" shot "$@"
}

shot scene.json --tick 1275 -o game.png
shot scene.json --editor --tick 1275 -o editor.png
shot nine_veils --editor --bot mixed --tick 330 -o editor-balance.png
shot ninefold_gate --bot mixed --tick 29880 --frames 75 -o "$scratch/play.png"
ffmpeg -v error -y -i "$scratch/play.png" -filter_complex \
    'scale=960:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' play.gif
