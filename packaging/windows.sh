#!/usr/bin/env bash
# Builds the Windows program on Linux, and tries it under Wine: its commands, the stored games, and its window.
#
#   packaging/windows.sh [--debug] [CHECK...]
#
# --debug tries a development build, which takes less time to make. A CHECK is one of those listed in `checks`; by
# default all are run. The program and the screenshots are left in target/windows.
# On Debian it needs gcc-mingw-w64-x86-64 wine wine64 xvfb xdotool xclip x11-xkb-utils ffmpeg jq libgl1-mesa-dri.
set -euo pipefail
cd "$(dirname "$0")/.."

checks=(commands stored_games double_click wave recovery keyboards scaling)
triple=x86_64-pc-windows-gnu profile=release folder=release
[[ ${1:-} != --debug ]] || { profile=dev folder=debug && shift; }
for check; do
    [[ " ${checks[*]} " == *" $check "* ]] || { echo "usage: $0 [--debug] [CHECK...], of: ${checks[*]}" >&2 && exit 2; }
done
(($#)) || set -- "${checks[@]}"
for tool in x86_64-w64-mingw32-gcc wine wineserver Xvfb xdotool xclip setxkbmap ffmpeg jq script; do
    command -v $tool >/dev/null || { echo "$0 needs $tool; its first lines name the packages" >&2 && exit 1; }
done

[[ -d $(rustc --print target-libdir --target $triple) ]] || rustup target add $triple
cargo build --locked --profile $profile --bin ninefold --target $triple
repository=$PWD target=$(cargo metadata --no-deps --format-version 1 | jq -r .target_directory)
out=$target/windows shots=$target/windows/screenshots
rm -rf "$out"
mkdir -p "$shots"
cp "$target/$triple/$folder/ninefold.exe" "$out"
rustc --edition 2024 -O -C strip=symbols --target $triple packaging/console.rs -o "$out/ninefold.com"

work=$(mktemp -d)
cd "$work"
# shellcheck source=packaging/wine/desktop.sh
source "$repository/packaging/wine/desktop.sh"
trap 'close_desktop; rm -rf "$work"' EXIT
mkdir tools
cp "$out"/ninefold.{exe,com} .
x86_64-w64-mingw32-gcc -shared "$repository/packaging/wine/prng.c" -o bcryptprimitives.dll
x86_64-w64-mingw32-gcc -Wall -Werror "$repository/packaging/wine/probe.c" -o tools/probe.exe
export NINEFOLD_HOME='home with ünïcode' LC_ALL=C.UTF-8

accent='230 187 104'
start_button=(7 639 142x74 "$accent" 7500)
title_button=(60 204 270x85 "$accent" 9000)
playtest_button=(1160 10 100x22 "$accent" 1000)
lit_chip=(972 431 92x20 '118 65 44' 1000)
recover_button=(386 50 92x27 "$accent" 1200)

# Usage: expect WHAT FOUND WANTED
expect() {
    [[ $2 == "$3" ]] || fail "$1: wanted '$3', and found '$2'"
}

# Prints what a batch file of these lines prints.
batch() {
    printf '%s\r\n' '@echo off' "$@" >lines.bat
    wine cmd /c lines.bat </dev/null | tr -d '\r'
}

subsystem() {
    x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^Subsystem.*(\(.*\))/\1/p'
}

check_commands() {
    local version program
    version="ninefold $(cd "$repository" && cargo pkgid ninefold | sed 's/.*[#@]//')"
    expect 'the kinds of program' "$(subsystem ninefold.exe), $(subsystem ninefold.com)" 'Windows GUI, Windows CUI'
    expect 'the icons' "$(probe icons ninefold.exe), $(probe icons ninefold.com)" '1, 0'
    for program in ninefold ninefold.exe; do
        script -qec "wine cmd /c $program --version" /dev/null </dev/null >terminal
        grep -qF "${version#* }" terminal || fail "$program prints nothing in a terminal"
        expect "$program into a file" "$(batch "$program --version >printed" 'echo then' 'type printed')" $'then\n'"$version"
        expect "$program into a pipe" "$(batch "$program levels" | grep -o ^cold_snap)" cold_snap
        expect "$program's exit codes" "$(batch \
            "$program check level.json >NUL" 'echo %errorlevel%' \
            "$program check nowhere.json >NUL 2>errors" 'echo %errorlevel%' \
            "$program --nonsense 2>NUL" 'echo %errorlevel%' | xargs)" '0 1 2'
        grep -q nowhere.json errors || fail "$program's error did not reach its file"
    done
    wine ninefold.com sim level.json --bot mixed --save 'a gäme.ninefold' >/dev/null
    wine ninefold.com result 'a gäme.ninefold' >message || fail 'a saved game does not open'
    wine ninefold.com replay - --headless <message | grep -i verified >/dev/null || fail 'standard input is not read'
}

# Each of these holds the hashes that Linux computed as it was played.
check_stored_games() {
    local game
    for game in "$repository"/{engine/sim/tests/games,tests/stored}/*.ninefold; do
        cp "$game" game.ninefold
        wine ninefold.exe replay game.ninefold --headless --json >report || fail "$game does not replay"
        jq -er --arg name "${game##*/}" 'select(.verified) | "    \(.hash) \($name)"' report || fail "$game differs"
    done
}

check_double_click() {
    probe start ninefold.exe
    find_window
    wait_for 'the title screen' shows "${title_button[@]}"
    window_is '.has_console == false' || fail 'a double-click opens a console'
    photograph title

    local before
    before=$(probe window)
    point 640 60
    act key F11
    wait_for 'full screen' window_is '[.left, .top, .width, .height] == [0, 0, 1440, 900]'
    act key F11
    wait_for 'the size from before full screen' window_is ". == $before"

    act mousedown 1
    wait_for 'the window to hold the mouse' window_is .holds_mouse
    act mousemove 5 400
    act mouseup 1
    wait_for 'a release outside the window' window_is '.holds_mouse == false'
    close_window

    probe start ninefold.com
    wait_for 'the twin to share its console' window_is .has_console
    find_window
    close_window

    WINEDLLOVERRIDES="$WINEDLLOVERRIDES;opengl32=" probe start ninefold.exe
    wait_for 'the dialog about OpenGL' probe dialog
    [[ $(probe dialog) == *'has no OpenGL'* ]] || fail "the dialog says: $(probe dialog)"
    photograph no-opengl
    while probe kill; do sleep 1; done
}

check_wave() {
    rm -f sound
    wine ninefold.com play level.json >played &
    find_window
    wait_for 'the game' shows "${start_button[@]}"
    # A flame tower and a gun, and then the wave.
    click 1245 144 && click 533 341 && click 1192 84 && click 616 341 && click 78 676
    sleep 4
    photograph wave
    act key f f f f
    wait_for 'the game to end' test -s played
    wait_for 'the word Victory' shows 520 274 240x44 "$accent" 800
    photograph victory
    close_window
    wait $! || fail 'the game did not end cleanly'

    echo '{ "steps": [{ "build": "flame", "at": [4, 2] }, { "build": "gun", "at": [5, 2] }] }' >plan.json
    wine ninefold.exe sim level.json --plan plan.json >simulated
    grep -q '^won.*killed 3, leaked 0' played || fail "the game went otherwise: $(<played)"
    expect 'the tally' "$(sed -n '1s/^[^:]*: //p' played)" "$(sed -n '1s/^[^:]*: //p' simulated)"
    (($(tr -d '\0' <sound | wc -c) > 100000)) || fail 'the sound device was sent only silence'
}

open_editor() {
    probe start 'ninefold.exe edit level.json'
    find_window
    wait_for 'the editor' shows "${playtest_button[@]}"
}

# A second window opens over the first, whose chip is lit, and is black until its first frame.
shows_unchanged_editor() {
    not shows "${lit_chip[@]}" && shows "${playtest_button[@]}"
}

check_recovery() {
    open_editor
    click 1018 441
    wait_for 'the recovery copy' grep -rqs normie.fire "$NINEFOLD_HOME/recovery"
    wait_for 'the chip to light up' shows "${lit_chip[@]}"
    wine ninefold.exe edit level.json &
    wait_for 'the second editor' shows_unchanged_editor
    photograph second-editor
    not shows "${recover_button[@]}" || fail "a second window offers a live editor's recovery copy"
    probe close
    wait $!
    close_window kill

    open_editor
    wait_for "the offer of a killed editor's work" shows "${recover_button[@]}"
    click 432 63
    wait_for 'the recovered work' shows "${lit_chip[@]}"
    act key ctrl+s
    wait_for 'the save' grep -q normie.fire level.json
    close_window
}

clipboard_is() {
    [[ $(xclip -out -selection clipboard) == "$1" ]]
}

# Usage: shortcuts LAYOUT A Z TEXT KEY... All keys are X's key codes, and those at the end type the text.
shortcuts() {
    write_level
    open_desktop 1440x900 96 "$1"
    open_editor
    printf speedy.fire | xclip -selection clipboard 2>/dev/null
    click 1215 186
    act key "ctrl+$2"
    act key ctrl+v
    act key Return
    act key ctrl+s
    wait_for "select all, paste and save on the $1 layout" grep -q '"speedy.fire"' level.json
    act key "ctrl+$3"
    act key ctrl+s
    wait_for "undo on the $1 layout" grep -q '"normie"' level.json

    click 80 137
    act key --delay 300 "${@:5}"
    act key "ctrl+$2"
    act key ctrl+54
    wait_for "'$4' to be typed and copied on the $1 layout" clipboard_is "$4"
    close_window
}

check_keyboards() {
    shortcuts de 38 29 @é 108+24 21 26
    shortcuts fr 24 25 @ê 108+19 34 26
    open_desktop 1440x900 96
}

check_scaling() {
    open_desktop 3200x1800 216
    probe start ninefold.exe
    wait_for 'the usual size at 225%' window_is '[.width, .height, .maximised] == [2880, 1620, false]'
    open_desktop 1920x1080 144
    probe start ninefold.exe
    wait_for 'a maximised window at 150% of a small screen' window_is .maximised
    left=0 top=0
    wait_for 'the title screen' shows 60 300 500x200 "$accent" 15000
    photograph scaled
    local before
    before=$(probe window)
    point 960 90
    act key F11
    wait_for 'full screen' window_is '[.left, .top, .width, .height] == [0, 0, 1920, 1080]'
    act key F11
    wait_for 'the maximised window again' window_is ". == $before"
    open_desktop 1440x900 96
}

write_level() {
    cat >level.json <<'LEVEL'
{
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "waves": [{ "groups": [{ "enemy": "normie", "count": 3, "interval": 4 }] }]
}
LEVEL
}

open_desktop 1440x900 96
for check; do
    rm -rf "$NINEFOLD_HOME"
    write_level
    "check_$check"
    echo "ok: $check"
done
echo "The program and its screenshots are in $out"
