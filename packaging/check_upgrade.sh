# shellcheck shell=bash
# Plays in an earlier release, given as its .deb or its setup .exe, then installs this one over it and carries on.

OLD=${2:-}
[[ -f $OLD ]] || fail "name the .deb or the setup .exe of an earlier release"
restart_on_a_screen "$@"
source packaging/features.sh

# Each system says how to install and run, and where the player's files are.
if [[ $OLD == *.deb ]]; then
    source packaging/linux/clean_debian.sh
    cp "$OLD" "$ROOT/tmp/old.deb"
    SYSTEM=linux INSTALLED=$ROOT/usr/lib/pine-desktop
    DATA="$PLAYER/.local/share/Pine Desktop" CAMPAIGNS="$PLAYER/Documents/Pine Desktop"
    as_player mkdir -p "${CAMPAIGNS#"$ROOT"}"
    install_old() { install_packages /tmp/old.deb; }
    install_new() { install_packages /tmp/new.deb; }
    app() { as_player DISPLAY="$DISPLAY" PINE_DESKTOP_LANGUAGE="${PINE_DESKTOP_LANGUAGE:-}" pine-desktop "$@"; }
    app_path() { echo "${1#"$ROOT"}"; }
else
    source packaging/windows/programs.sh
    WORK=$PWD/build/check-upgrade-windows
    fresh_wine "$WORK"
    SYSTEM=windows INSTALLED="$LOCAL/Programs/Pine Desktop"
    DATA="$LOCAL/Pine Desktop" CAMPAIGNS="$WINEPREFIX/drive_c/Campaigns"
    mkdir "$CAMPAIGNS"
    install_old() { install_silently "$OLD"; }
    install_new() { install_silently "$SETUP"; }
    app() { windows "$INSTALLED/pine-desktop.exe" "$@"; }
    app_path() { windows_path "$1"; }
fi

FIRST="$CAMPAIGNS/First.pinecampaign" LAST="$CAMPAIGNS/Café société.pinecampaign"
backups() { find "$DATA/backups" -name '*.pinecampaign' "$@"; }
backup_sums() { backups -exec cksum {} + | cut -d' ' -f1 | sort -u; }
entry_ids() { grep -oP '^\{"id":\K\d+' "$1" | sort; }
missing_from() { comm -23 <(echo "$2") <(echo "$1"); }
is_dark() { (($(convert "$1" -colorspace gray -format '%[fx:int(100*mean)]' info:) < 35)); }

open_window() {
    app "$@" &>>"$WORK/app.log" &
    window=$!
    wait_for "the window" show_window
    sleep 3
}

step "Playing two campaigns in the earlier release"
install_old
app --version
for file in "$FIRST" "$LAST"; do
    install -o "$(stat -c %u "$CAMPAIGNS")" -m 644 "$(find "$INSTALLED" -name example.pinecampaign)" "$file"
    open_window "$(app_path "$file")"
    press alt+v d # the dark theme
    write_in_journal "Unsent words"
    play "$file" "upgrade-$SYSTEM-before"
    wait $window
done
kept=$(fingerprints "$DATA" "$CAMPAIGNS") campaigns=$(fingerprints "$CAMPAIGNS")
old_backups=$(backup_sums) old_entries=$(entry_ids "$LAST") old_file=$(cksum <"$LAST" | cut -d' ' -f1)
[[ $old_backups && $old_entries ]] || fail "the earlier release left no backups or no entries"

step "Upgrading"
install_new
same "the upgrade runs" "pine-desktop $VERSION" "$(app --version | tr -d '\r')"
same "the upgrade leaves the player's files alone" "$kept" "$(fingerprints "$DATA" "$CAMPAIGNS")"

step "Starting it, and looking only"
open_window
photograph "$SHOTS/upgrade-$SYSTEM-reopened.png"
is_dark "$SHOTS/upgrade-$SYSTEM-reopened.png" || fail "the dark theme was forgotten"
press alt+f b # Restore a backup
sleep 2
photograph "$SHOTS/upgrade-$SYSTEM-backups.png"
press Escape
wait_for "the window" show_window
close_window
wait $window
same "opening a campaign does not rewrite it" "$campaigns" "$(fingerprints "$CAMPAIGNS")"

step "Carrying on with the last campaign"
open_window
write_in_journal "Later words"
wait_for "the typing to be saved" grep "Later words" "$LAST"
photograph "$SHOTS/upgrade-$SYSTEM-after.png"
close_window
wait $window
grep -q "Unsent words" "$LAST" || fail "what was being typed in the earlier release is lost"
same "every journal entry is still there" "" "$(missing_from "$(entry_ids "$LAST")" "$old_entries")"
same "every backup is still there" "" "$(missing_from "$(backup_sums)" "$old_backups")"
same "the file as it was is among the backups" "" "$(missing_from "$(backup_sums)" "$old_file")"

step "Trying what is loaded only on demand"
cp pine_desktop/resources/icons/pine-desktop.png "$CAMPAIGNS/Tree.png"
open_window
try_features "$LAST" "$(app_path "$CAMPAIGNS/Tree.png")" "$SYSTEM"
close_window
wait $window

step "Reading every campaign and backup"
mapfile -t files < <(backups)
for file in "$FIRST" "$LAST" "${files[@]}"; do
    app export "$(app_path "$file")" "$(app_path "$CAMPAIGNS/sheets.pdf")" >/dev/null
    expect_sheets "$CAMPAIGNS/sheets.pdf" >/dev/null
    rm "$CAMPAIGNS/sheets.pdf"
done
echo "Checked: 2 campaigns and ${#files[@]} backups open."
! grep -s Traceback -A 30 "$WORK/app.log" "$DATA/errors.log" | grep . || fail "the app reported an error"
