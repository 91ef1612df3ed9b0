# shellcheck shell=bash
# Tries the setup .exe: in a fresh Wine prefix, or on a Windows that does not have the app installed.

[[ -f $SETUP ]] || fail "run packaging/build windows first"
source packaging/windows/programs.sh
WORK=$PWD/build/check-windows
ENTRY='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\PineDesktop'

if $ON_WINDOWS; then
    ! windows reg query "$ENTRY" >/dev/null || fail "this check would replace the installed Pine Desktop"
    fresh_folder "$WORK"
    desktop() { powershell -ExecutionPolicy Bypass -File packaging/windows/desktop.ps1 "$@"; }
    show_window() { desktop show; }
    press_dice_tab() { desktop press '^2'; }
    press_space() { desktop press space; }
    photograph() { desktop photograph "$(windows_path "$1")"; }
    close_window() { desktop press '^q'; }
    double_click() { desktop open "$(windows_path "$1")"; }
    LOCAL=$(cygpath "$LOCALAPPDATA") ROAMING=$(cygpath "$APPDATA")
else
    restart_on_a_screen "$@"
    fresh_wine "$WORK"
    double_click() {
        # Windows reads a user's file types along with the machine's. Wine reads only the machine's.
        windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
        windows start /wait "$(windows_path "$1")"
    }
    ROAMING=${LOCAL%/*}/Roaming
fi
need_nsis
need_tools

USUAL="$LOCAL/Programs/Pine Desktop"
CHOSEN=$WORK/Mine # NSIS takes no quotes around a folder, so its path can have no spaces
SHORTCUT="$ROAMING/Microsoft/Windows/Start Menu/Programs/Pine Desktop.lnk"
FILE=$CHOSEN/$CAMPAIGN

is_unlisted() { ! windows reg query "$1" >/dev/null; }
expect_in_registry() {
    local found
    found=$(windows reg query "${@:2}") || fail "reg ended with status $? for $2: $found"
    [[ $found == *"$1"* ]] || fail "$2 lacks $1: $found"
}
players_files() {
    fingerprints "$LOCAL/Pine Desktop" "$(dirname "$FILE")" "$CHOSEN"/{,pine-desktop-files/}own.pinecampaign
}

step "Installing"
install_silently "$SETUP"
installed=$(file_list "$USUAL")
[[ -f $SHORTCUT ]] || fail "there is no Start menu entry"
expect_in_registry "$VERSION" "$ENTRY" /v DisplayVersion
expect_in_registry PineDesktop.Game 'HKCU\Software\Classes\.pinegame'
smoke --frozen "${WINDOWS[@]}" "$USUAL/pine-desktop.exe"

step "Double-clicking a campaign, and playing"
copy_example "$FILE"
double_click "$FILE" >"$WORK/app.log" &
app=$!
wait_for "the window" show_window
same "the installer refuses while the app is open" 4 "$(windows "$SETUP" /S || echo $?)"
same "the installer leaves an open app alone" "$installed" "$(file_list "$USUAL")"
play "$FILE" windows
wait $app

step "Upgrading an older version that was installed among the player's files"
mkdir -p "$WORK/old/pine-desktop-files/obsolete"
cp LICENSE "$WORK/old/pine-desktop-files/obsolete/library.dll"
cp LICENSE "$WORK/old/obsolete.dll"
make_installer "$WORK/old" 0.0.1 "$WORK/old.exe"
copy_example "$CHOSEN/own.pinecampaign"
copy_example "$CHOSEN/pine-desktop-files/own.pinecampaign"
own=$(file_list "$CHOSEN") kept=$(players_files)
install_silently "$WORK/old.exe" "/D=$(windows_path "$CHOSEN")"
[[ -f $CHOSEN/obsolete.dll && ! -e $USUAL ]] || fail "installing elsewhere left the first copy behind"
install_silently "$SETUP"
same "the upgrade leaves what a fresh installation does" \
    "$(printf '%s\n' "$installed" "$own" | sort -u)" "$(file_list "$CHOSEN")"
windows "$CHOSEN/pine-desktop.exe" --version | grep -F "$VERSION"

step "Uninstalling"
windows "$CHOSEN/Uninstall Pine Desktop.exe" /S
wait_for "the uninstaller" is_unlisted "$ENTRY"
[[ ! -e $SHORTCUT ]] || fail "the Start menu entry was left behind"
is_unlisted 'HKCU\Software\Classes\.pinecampaign' || fail "the file type was left behind"
same "nothing of the app is left" "$own" "$(file_list "$CHOSEN")"
same "the player's files are untouched" "$kept" "$(players_files)"
