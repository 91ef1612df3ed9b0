# shellcheck shell=bash
# What the checks of all systems share. On X11 the functions at the end work the window;
# the checks for Windows itself and for macOS define their own.

SHOTS=$PWD/build/screenshots
export CAMPAIGN="Histoires d'été/Café société.pinecampaign"
mkdir -p "$SHOTS"

# wait_for WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" &>/dev/null; do
        if ((SECONDS >= deadline)); then
            photograph "$SHOTS/failure.png" || true
            fail "gave up waiting for $1. See $SHOTS/failure.png, and the logs in ${WORK:-build}"
        fi
        sleep 0.3
    done
}

copy_example() { mkdir -p "$(dirname "$1")" && cp pine_desktop/resources/example.pinecampaign "$1"; }

rolls_in() { grep -c '"kind":"roll"' "$1"; }

has_more_rolls() { (($(rolls_in "$1") > $2)); }

# play FILE NAME: rolls in the window that is opening on FILE, photographs it as NAME, and closes it.
play() {
    local before
    before=$(rolls_in "$1")
    wait_for "the window" show_window
    sleep 3
    press_dice_tab
    sleep 2
    press_space
    sleep 4 # for the dice to land
    photograph "$SHOTS/$2.png"
    wait_for "the roll to be saved" has_more_rolls "$1" "$before"
    echo "Rolls in the saved file: $before, then $(rolls_in "$1"). See $SHOTS/$2.png"
    close_window
}

expect_sheets() {
    pdftotext "$1" - | grep 'Mabel Quill' || fail "$1 does not have the text of the sheets"
}

file_list() { (cd "$1" && find . | sort); }

fingerprints() { find "$@" -type f -exec cksum {} + | sort; }

# same WHAT EXPECTED FOUND
same() {
    diff <(echo "$2") <(echo "$3") || fail "$1"
    echo "Checked: $1."
}

# restart_on_a_screen ARGUMENT...: runs this check again on a virtual screen of its own.
restart_on_a_screen() {
    if [[ -z ${ON_A_SCREEN:-} ]]; then
        need_packages xvfb xauth xdotool openbox imagemagick
        ON_A_SCREEN=yes exec xvfb-run -n "${CHECK_DISPLAY:-99}" -a -s "-screen 0 1366x800x24 -ac -noreset" \
            packaging/check "$@"
    fi
    openbox &>/dev/null & # ends with the screen
}

WINDOW_TITLE=' Pine Desktop$' # after a campaign's name
show_window() { timeout 10 xdotool search --onlyvisible --name "$WINDOW_TITLE" windowactivate --sync; }
show_dialog() { timeout 10 xdotool search --onlyvisible --name "$1" windowactivate --sync; }
press() { xdotool key --delay 300 "$@"; }
write_in_journal() { press ctrl+3 && sleep 3 && press ctrl+End && xdotool type --delay 200 "$1"; }
press_dice_tab() { xdotool key ctrl+2; }
press_space() { xdotool key space; }
photograph() { import -window root "$1"; }
close_window() { xdotool key ctrl+q; }
