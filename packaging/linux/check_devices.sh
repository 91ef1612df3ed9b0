# shellcheck shell=bash
# Part of the Linux check: the installed app with a real PulseAudio, CUPS, IBus and Fcitx, all inside the clean Debian.

# Of 32,768.
loudest_sample() { od -An -v -td2 -w2 "$ROOT/tmp/heard.raw" | awk '$1 > most { most = $1 } END { print most + 0 }'; }
has_printed() { [[ $(as_root lpstat -W completed -o Paper) ]]; }
pages_in() { pdfinfo "$1" | grep Pages; }

step "Starting PulseAudio, CUPS and IBus"
install_packages pulseaudio pulseaudio-utils printer-driver-cups-pdf ibus ibus-anthy dbus libglib2.0-bin \
    fonts-ipafont-gothic fcitx5 fcitx5-anthy
offline_as_root cupsd -f &>"$WORK/cups.log" &
cups=$!
wait_for "CUPS" test -S "$ROOT/run/cups/cups.sock"
logged offline_as_root lpadmin -p Paper -E -v cups-pdf:/ -P /usr/share/ppd/cups-pdf/CUPS-PDF_noopt.ppd
logged offline_as_root lpadmin -d Paper
cp packaging/linux/desktop-session "$ROOT/tmp"
file="${FILE%.*} devices.pinecampaign"
cp --preserve=mode,ownership "$ROOT$FILE" "$ROOT$file"
as_player DISPLAY="$DISPLAY" dbus-run-session /tmp/desktop-session ibus pine-desktop "$file" &>"$WORK/devices.log" &
app=$!
wait_for "the window" show_window
sleep 3

step "Hearing the dice"
press_dice_tab
sleep 2
same "there is silence before the roll" 0 "$(loudest_sample)"
press_space
sleep 4
loudest=$(loudest_sample)
((loudest > 1000)) || fail "the dice were not heard: $(cat "$WORK/devices.log")"
echo "The loudest sample is $loudest of 32768."

step "Printing"
press ctrl+p
wait_for "the preview" show_dialog '^Print or save'
sleep 3
press ctrl+p
wait_for "the system's print dialog" show_dialog '^Print( .* Pine Desktop)?$'
photograph "$SHOTS/linux-printing.png"
press Return
wait_for "the print job" has_printed
# The printer's PostScript has no text left in it, so that is read from the job.
"${SUDO[@]}" cat "$ROOT/var/spool/cups/d00001-001" | cat >"$WORK/job.pdf"
expect_sheets "$WORK/job.pdf"
same "the printer put out every page" "$(pages_in "$WORK/job.pdf")" "$(pages_in "$PLAYER"/PDF/*.pdf)"
! show_dialog '^Print or save' || press Escape

step "Typing Japanese"
wait_for "the window" show_window
write_in_journal 'nihongo '
sleep 1
photograph "$SHOTS/linux-japanese.png"
press Return
wait_for "the Japanese to be saved" grep 日本語 "$ROOT$file"
! grep -E 'nihongo|にほんご' "$ROOT$file" || fail "unfinished text was saved"
echo "日本語 is in the saved file."
close_window
wait $app || fail "$(cat "$WORK/devices.log")"
! grep Traceback -A 30 "$WORK/devices.log" || fail "the app reported an error"
kill $cups

step "Typing Japanese through Fcitx"
as_player DISPLAY="$DISPLAY" dbus-run-session /tmp/desktop-session fcitx pine-desktop "$file" &>"$WORK/fcitx.log" &
app=$!
wait_for "the window" show_window
sleep 3
write_in_journal 'toukyou '
sleep 1
photograph "$SHOTS/linux-fcitx.png"
press Return
wait_for "the Japanese to be saved" grep 東京 "$ROOT$file"
echo "東京 is in the saved file."
close_window
wait $app || fail "$(cat "$WORK/fcitx.log")"
