# shellcheck shell=bash
# Tries the .dmg. The terminal needs permission to control the computer and to record the screen.

[[ -f $DMG ]] || fail "run packaging/build macos first"
need_tools
WORK=$PWD/build/check-macos
APP="$WORK/Applications/Pine Desktop.app"
FILE=$WORK/$CAMPAIGN

tell() { osascript -e "tell application \"System Events\" to $1"; }
show_window() {
    local app='(first process whose bundle identifier is "org.pine-desktop.PineDesktop")'
    tell "get name of window 1 of $app" | grep "$WINDOW_TITLE" && tell "set frontmost of $app to true"
}
press_dice_tab() { tell 'keystroke "2" using command down'; }
press_space() { tell 'keystroke space'; }
photograph() { screencapture -x "$1"; }
close_window() { tell 'keystroke "q" using command down'; }

step "Installing"
fresh_folder "$WORK"
retried hdiutil attach -nobrowse -readonly -mountpoint "$WORK/disk" "$DMG"
ditto "$WORK/disk/Pine Desktop.app" "$APP"
retried hdiutil detach "$WORK/disk"
codesign --verify --deep --strict "$APP"
smoke --frozen "$APP/Contents/MacOS/pine-desktop"

step "Opening a campaign as the Finder does, and playing"
copy_example "$FILE"
open -W -a "$APP" "$FILE" &
play "$FILE" macos
wait $!

step "Uninstalling"
kept=$(fingerprints "$(dirname "$FILE")")
rm -r "$APP"
same "the player's files are untouched" "$kept" "$(fingerprints "$(dirname "$FILE")")"
