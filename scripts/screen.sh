# Sourced by make-pictures, to use the window on a screen of its own. `gridfall` must be on the PATH.
# shellcheck shell=bash disable=SC2154

export LANGUAGE=en LC_ALL=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY

exec {server_output}< <(exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>/dev/null)
server=$!
app=
trap 'kill $app $server; rm -rf "$stage"' EXIT
read -ru "$server_output" display
export DISPLAY=:$display

# Waits until the app has stopped using the processor, and so has drawn all that it will.
settle() {
    local before now=
    until [[ $now && $now == "$before" ]]; do
        before=$now
        sleep "${1:-0.15}"
        now=$(cut -d ' ' -f 14,15 "/proc/$app/stat")
    done
}

# start THEME [LIBRARY-GRID] [FILE]
start() {
    local open=${2:+"open: {Skyscrapers: (Bundled(\"$2\"), Watch)}"}
    [[ $open ]] || open="at_home: [Skyscrapers]"
    echo "(theme: $1, motion: false, $open)" >"$GRIDFALL_HOME/settings.ron"
    gridfall "${@:3}" &
    app=$!
    xdotool search --sync --onlyvisible --all --pid "$app" --name Gridfall windowfocus --sync
    settle 0.6
}

press() {
    local key
    for key; do
        xdotool key "$key"
        settle
    done
}

# repeat COUNT KEY
repeat() {
    for _ in $(seq "$1"); do press "$2"; done
}

write() {
    xdotool type "$1"
    settle
}

click() {
    xdotool mousemove "$1" "$2" sleep 0.2 click 1
    settle
}

go_to_step() {
    press F5 Home
    repeat "$1" Right
}

stop() {
    settle 0.6
    kill "$app"
    wait "$app" || true
    app=
}

# Writes the screen to this file, and ends the app.
photograph() {
    xdotool mousemove 1279 799
    settle 0.6
    import -window root "$1"
    stop
}
