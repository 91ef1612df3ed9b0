# shellcheck shell=bash
# Uses, in the open window, the features whose files or libraries a frozen program could lack.

# try_features CAMPAIGN PICTURE NAME: the first is a path here, and the second a path as the app sees it.
try_features() {
    try_spelling "$1"
    try_a_picture "$1" "$2"
    photograph "$SHOTS/features-$3.png"
    try_a_translation "$1"
}

try_spelling() {
    press ctrl+1
    write_in_journal "Fog hides the lighthuose"
    press F7
    sleep 2
    press Return # the first suggestion
    wait_for "the corrected word to be saved" grep "Fog hides the lighthouse" "$1"
    echo "Checked: a misspelt word is corrected."
}

try_a_picture() {
    press ctrl+End Return
    xdotool type --delay 200 /picture
    press Return
    wait_for "the file dialog" show_dialog "^Choose a picture"
    xdotool type --delay 50 "$2"
    press Return
    wait_for "the picture to be saved" grep '"kind":"picture".*"width":256' "$1"
    wait_for "the window" show_window
    echo "Checked: a picture is added."
}

# Through a printed sheet, whose words can be read back as the window's cannot.
try_a_translation() {
    local sheets
    sheets="$(dirname "$1")/fiches.pdf"
    PINE_DESKTOP_LANGUAGE=fr app export "$(app_path "$1")" "$(app_path "$sheets")" >/dev/null
    pdftotext "$sheets" - | grep "Fiche de personnage" >/dev/null || fail "the sheets are not in French"
    rm "$sheets"
    echo "Checked: sheets are printed in French."
}
