#!/usr/bin/env bash
# Remakes every picture in this folder. It needs xvfb-run, xdotool and ffmpeg (on Debian: xvfb xauth xdotool ffmpeg).
# It builds the program for release, unless NINEFOLD is the path of one that is already built.
set -euo pipefail

# All the work happens on a private X server, so the script first starts itself again there.
if [[ ${1:-} != --on-xvfb ]]; then
    if [[ ! ${NINEFOLD:-} ]]; then
        (cd "$(dirname "$0")" && cargo build --release)
        NINEFOLD=$(dirname "$0")/../../target/release/ninefold
    fi
    NINEFOLD=$(realpath -e "$NINEFOLD") exec xvfb-run -a -s '-screen 0 1280x720x24 -noreset' bash "$0" --on-xvfb
fi

cd "$(dirname "$0")"
scratch=$(mktemp -d)
export NINEFOLD_HOME=$scratch/home
editor=
trap 'close_editor; rm -r "$scratch"' EXIT

# Colours of the interface, as red, green and blue.
accent=e6bb68
selected=284e4c
button=583e29
text=f7ecd3

# Usage: grab WIDTHxHEIGHT LEFT,TOP FFMPEG_OUTPUT...
grab() {
    ffmpeg -nostdin -v error -y -f x11grab -draw_mouse 0 -video_size "$1" -i "$DISPLAY+$2" -frames:v 1 -pix_fmt rgb24 "${@:3}"
}

# Usage: has_colour LEFT,TOP RRGGBB. A button's face is shaded, so each part may be off by a little.
has_colour() {
    local pixel at
    pixel=$(grab 1x1 "$1" -f rawvideo - | od -An -tx1 | tr -d ' ')
    [[ ${#pixel} == 6 ]] || return 1
    for at in 0 2 4; do
        (((16#${pixel:at:2} - 16#${2:at:2}) ** 2 <= 14 ** 2)) || return 1
    done
}

# Usage: is_still WIDTHxHEIGHT LEFT,TOP. The pause is longer than a slow frame or a fading scroll bar.
is_still() {
    [[ $(grab "$1" "$2" -f md5 -) == "$(sleep 2 && grab "$1" "$2" -f md5 -)" ]]
}

# Usage: wait_for DESCRIPTION COMMAND...
wait_for() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        if ((SECONDS > deadline)); then
            echo "$0: gave up waiting for $1" >&2
            exit 1
        fi
        sleep 0.2
    done
}

open_editor() {
    "$NINEFOLD" edit "$1" &
    editor=$!
    wait_for "the Playtest button" has_colour 1126,21 $accent
}

close_editor() {
    if [[ $editor ]]; then
        kill "$editor" || true
        wait "$editor" || true
        editor=
    fi
}

# Usage: click LEFT TOP DESCRIPTION LEFT,TOP RRGGBB. It waits until that pixel has that colour, which shows that the click arrived.
click() {
    xdotool mousemove "$1" "$2" click 1
    wait_for "$3" has_colour "$4" "$5"
}

# Usage: photograph WIDTHxHEIGHT LEFT,TOP FILE [WIDTHxHEIGHT LEFT,TOP]. The last two name the part that comes to rest, if not all does.
# The pointer rests on the toolbar's empty part, where it highlights nothing.
photograph() {
    xdotool mousemove 1000 20
    wait_for "$3 to stop changing" is_still "${4:-$1}" "${5:-$2}"
    grab "$1" "$2" "$3"
}

"$NINEFOLD" shot scene.json --tick 1275 -o game.png
"$NINEFOLD" shot scene.json --editor --tick 1275 -o editor.png
"$NINEFOLD" shot nine_veils --editor --bot mixed --tick 330 -o editor-balance.png
"$NINEFOLD" shot battle.json --bot none --tick 690 --frames 75 -o "$scratch/play.png"
ffmpeg -nostdin -v error -y -i "$scratch/play.png" -filter_complex \
    'scale=960:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' play.gif

"$NINEFOLD" sim long_night --seed 7 --bot mixed --waves 10 --save "$scratch/offer.ninefold" >/dev/null
"$NINEFOLD" play --load "$scratch/offer.ninefold" &
editor=$!
wait_for "the offer of boons" has_colour 170,417 $button
photograph 1076x575 102,56 boons.png
close_editor

"$NINEFOLD" play scene.json &
editor=$!
wait_for "the Start button" has_colour 12,700 $accent
xdotool search --name Ninefold windowsize 750 320
wait_for "the phone's Start button" has_colour 697,275 $accent
xdotool mousemove 315 130 click 1 sleep 2
grab 750x320 0,0 phone.png
close_editor

"$NINEFOLD" install ../../packs/saltmarsh >/dev/null
"$NINEFOLD" &
editor=$!
wait_for "the title" has_colour 300,255 $accent
click 130 479 "the Packs screen" 1040,23 $accent
photograph 1280x260 0,0 packs.png 900x100 30,70
close_editor

# The rest show parts of the editor that only a click opens.
board_and_inspector=(1112x606 "168,42")
bottom_panel=(792x330 "168,390")

open_editor custom.json
click 320 531 "the board to pause at the playhead" 193,531 $text
click 130 64 "the map tool" 103,64 $selected
photograph "${board_and_inspector[@]}" editor-map.png

click 363 700 "the Content tab" 332,412 $selected
xdotool mousemove 300 600 click --repeat 30 5
wait_for "the added enemy's delete button" has_colour 181,700 $button
wait_for "the list to stop scrolling" is_still "${bottom_panel[@]}"
photograph "${bottom_panel[@]}" editor-content.png
close_editor

open_editor ninefold_gate
click 290 568 "the Charts tab" 264,412 $selected
click 876 600 "wave 14 to be selected" 858,478 $selected
photograph "${bottom_panel[@]}" editor-charts.png
close_editor

open_editor rookery
click 578 568 "the Balance tab" 538,412 $selected
wait_for "the audit to finish" is_still "${bottom_panel[@]}"
click 485 442 "the Solve page" 465,442 $selected
xdotool mousemove 230 535 click 1
wait_for "the expert's plan" has_colour 368,474 $button
photograph "${bottom_panel[@]}" editor-solve.png
close_editor

open_editor ../../packs/saltmarsh
click 132 59 "the Tables page" 96,59 $selected
click 480 703 "the board to pause at the playhead" 258,703 $text
photograph 1280x720 0,0 editor-tables.png
