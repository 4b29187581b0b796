# shellcheck shell=bash
# A private Windows desktop for packaging/windows.sh: an X server, Wine on it, and real clicks. It works in the current
# folder, and keeps screenshots in $shots.

export WINEDEBUG=-all WINEPREFIX=$PWD/prefix WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winepulse.drv='
# Whatever is played goes to the file `sound`.
export ALSA_CONFIG_PATH=$PWD/alsa.conf
echo "pcm.default { type file file \"$PWD/sound\" format raw slave.pcm { type null } }" >alsa.conf
server=''

fail() {
    [[ -z $server ]] || photograph failure
    echo "$0: $*" >&2
    exit 1
}

# Usage: open_desktop WIDTHxHEIGHT DOTS_PER_INCH [KEYBOARD]. Wine draws the title bars and manages the windows itself.
open_desktop() {
    close_desktop
    Xvfb -displayfd 3 -screen 0 "${1}x24" -nolisten tcp -noreset 3>display 2>/dev/null &
    server=$!
    wait_for 'the X server' test -s display
    DISPLAY=:$(<display)
    export DISPLAY
    setxkbmap "${3:-us}"
    cat >desktop.reg <<REGISTRY
REGEDIT4
[HKEY_CURRENT_USER\Software\Wine\Explorer]
"Desktop"="Default"
[HKEY_CURRENT_USER\Software\Wine\Explorer\Desktops]
"Default"="$1"
[HKEY_CURRENT_USER\Control Panel\Desktop]
"LogPixels"=dword:$(printf %08x "$2")
REGISTRY
    DISPLAY='' wine reg import desktop.reg >/dev/null 2>&1
    wineserver --wait
    # Otherwise Wine would stop and start again between any two commands.
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
}

# Wine ends only the programs of our own prefix.
close_desktop() {
    [[ -n $server ]] || return 0
    wineserver --kill || true
    wineserver --wait
    kill "$server"
    wait "$server" || true
    server=''
    rm display
}

# Usage: wait_for WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + 90))
    until "${@:2}" >/dev/null; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        sleep 0.3
    done
}

not() {
    ! "$@"
}

probe() {
    wine tools/probe.exe "$@" </dev/null | tr -d '\r'
}

# Whether a jq condition holds for what the probe says of the window.
window_is() {
    local window
    window=$(probe window) && jq -e "$1" <<<"$window" >/dev/null
}

# Waits for a window of 1280 × 720 in the middle of a screen 1440 wide. The places below are counted from its corner.
find_window() {
    wait_for 'the window' window_is '.width == 1280 and .height == 720 and (.takes_drops | not) and .left == 80'
    read -r left top < <(probe window | jq -r '"\(.left) \(.top)"')
}

close_window() {
    probe "${1:-close}"
    wait_for 'the window to close' not probe window
}

grab() {
    ffmpeg -nostdin -v error -y -f x11grab -draw_mouse 0 "$@"
}

photograph() {
    grab -i "$DISPLAY" -frames:v 1 "${shots:?}/$1.png"
}

# Usage: shows X Y WIDTHxHEIGHT 'RED GREEN BLUE' PIXELS. Whether an area has that many pixels of nearly that colour.
shows() {
    grab -video_size "$3" -i "$DISPLAY+$((left + $1)),$((top + $2))" -frames:v 1 -pix_fmt rgb24 -f rawvideo - |
        od -An -v -tu1 -w3 | awk -v color="$4" -v least="$5" '
            BEGIN { split(color, want) }
            { near = 1; for (i = 1; i <= 3; i++) if (($i - want[i]) ^ 2 > 14 ^ 2) near = 0; found += near }
            END { exit found < least }'
}

# Each step is followed by a pause, as a person's is, so that it has a frame of its own.
act() {
    xdotool "$@"
    sleep 1
}

point() {
    act mousemove $((left + $1)) $((top + $2))
}

click() {
    point "$@"
    act click 1
}
