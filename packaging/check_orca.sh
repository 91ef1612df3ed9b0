# shellcheck shell=bash
# Plays a scene by the keyboard alone, and checks what the Orca screen reader says of it.

restart_on_a_screen "$@"
need_packages orca at-spi2-core dbus-daemon xclip
WORK=$PWD/build/check-orca
if [[ -z ${ON_OWN_BUS:-} ]]; then
    fresh_folder "$WORK"
    mkdir -m 700 "$WORK/run"
    exec env -u XDG_DATA_HOME -u XDG_CONFIG_HOME -u WAYLAND_DISPLAY ON_OWN_BUS=yes HOME="$WORK" \
        XDG_RUNTIME_DIR="$WORK/run" LANG=C.UTF-8 dbus-run-session packaging/check "$@"
fi
APP=("${@:2}")
((${#APP[@]})) || APP=(./run)

speech() {
    grep -zaoP "(?s)SPEECH OUTPUT: '\K.*?(?='\s*(voice=\w+)?\[?\{)" "$WORK/orca.log" | tr '\r\n\0' '  \n' | tr -s ' ' || true
}
speech_since_keys() { speech | tail -n "+$((lines_before + 1))"; }
was_said() { speech_since_keys | grep -E "$1"; }

# Logging slows Orca down, and it drops events when it falls behind.
let_orca_finish() {
    local size=
    until [[ $size == "$(stat -c %s "$WORK/orca.log")" ]]; do
        size=$(stat -c %s "$WORK/orca.log")
        sleep 0.5
    done
}

# hear PATTERN...: Orca has said each since the last keys.
hear() {
    local pattern
    for pattern; do
        (wait_for "Orca to say: $pattern" was_said "$pattern") || fail "it said: $(speech_since_keys)"
    done
    let_orca_finish
    speech_since_keys | sed 's/^/    /'
    (($(speech_since_keys | wc -w) <= 110)) || fail "that is too much to listen to"
}

hear_once() {
    (($(speech_since_keys | grep -cE "$1") == 1)) || fail "it did not say this just once: $1"
}

mark() {
    lines_before=$(speech | wc -l)
    echo "$*"
}

keys() {
    local key
    mark "Press $*"
    for key; do xdotool key "$key" && let_orca_finish; done
}

write() {
    local place
    mark "Type $1"
    for ((place = 0; place < ${#1}; place++)); do xdotool type "${1:place:1}" && let_orca_finish; done
}

trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT
/usr/libexec/at-spi-bus-launcher --launch-immediately &>"$WORK/bus.log" &
mkdir -p "$WORK/.local/share/orca"
echo '{"general": {"enableKeyEcho": false}, "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {}, "keybindings": {}}' >"$WORK/.local/share/orca/user-settings.conf"
# With no voice, Orca still logs what it says; on a terminal it does so line by line.
SPEECHD_CMD=/bin/false script -qfc "exec orca --debug-file /dev/tty" "$WORK/orca.log" </dev/null &>/dev/null &
lines_before=0
wait_for "Orca" grep -aE "SPEECH OUTPUT|^Script done" "$WORK/orca.log"
! grep -a -B3 "^Script done" "$WORK/orca.log" || fail "Orca did not start"
hear "Screen reader on"

step "Opening the example"
copy_example "$WORK/Example.pinecampaign"
mark "Start the app"
QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 "${APP[@]}" "$WORK/Example.pinecampaign" &>"$WORK/app.log" &
app=$!
wait_for "the window" show_window
hear "Pine Desktop"

source packaging/scene_by_ear.sh
source packaging/desk_by_ear.sh

close_window
wait $app || fail "$(cat "$WORK/app.log")"
! grep Traceback -A 30 "$WORK/app.log" || fail "the app reported an error"
