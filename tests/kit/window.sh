#!/usr/bin/env bash
# window.sh SAMPLE, under an X server: plays with real key and mouse events, then replays the log.
set -euo pipefail
folder=$(mktemp -d)
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

xdotool mousemove 5 5
# The system's D-Bus and X libraries keep memory to the end. The runner's suite looks for our leaks.
ASAN_OPTIONS=${ASAN_OPTIONS-}:detect_leaks=0 \
    timeout 200 "$1" --config-dir "$folder" --record "$folder/log" --report >"$folder/played" &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm -rf "$folder"' EXIT

# wait_for COMMAND...
wait_for() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.1
    done
    echo "Gave up waiting for: $*" >&2
    exit 1
}

log_exceeds() {
    (($(wc -c <"$folder/log") > $1))
}

# The log grows once a second of play, so this waits for the game, however slow the machine is.
play_a_second() {
    wait_for log_exceeds "$(wc -c <"$folder/log")"
    wait_for log_exceeds "$(wc -c <"$folder/log")"
}

window=$(timeout 100 xdotool search --sync --onlyvisible --name 'Kit sample')
xdotool windowsize --sync "$window" 800 600 windowmove "$window" 0 0 windowfocus --sync "$window"

# From the title: the settings, music down by two steps, and back.
xdotool key Down Return Down Left Left Escape
wait_for grep -qs '^music *= *70' "$folder/settings.ini"

# "Play", where it is once the picture is scaled and centred in that window.
xdotool mousemove 400 286 click 1
play_a_second
xdotool key space click 1 keydown d
play_a_second
xdotool keyup d key Escape Up Return
wait "$game"

grep -Eq '"shot":2,"step_right":[1-9][0-9]' "$folder/played" || {
    cat "$folder/played"
    exit 1
}
"$1" --headless --replay "$folder/log" --report | diff - "$folder/played"
