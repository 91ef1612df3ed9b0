# shellcheck shell=bash
# The rest of the Orca check: spelling, secrets, the outline, the notebook and an import's marks.

step "Correcting a word"
keys ctrl+3
hear "Journal"
keys ctrl+End Return
write "Teh "
hear "Misspelt: Teh"
keys shift+F7
hear "Teh" "The"
keys Return
hear "Changed to" "Journal"

step "Keeping a secret"
keys ctrl+shift+l
hear "Now secret"
keys Up
hear "[a-z]"
keys Down
hear "Secret" "The"
keys ctrl+shift+l
hear "Revealed"

step "Going through the outline"
keys ctrl+shift+t
hear "Outline" "You are here"
keys Up
hear "Scene [0-9]"
keys Return
hear "Journal"

step "Opening a page of the notebook"
keys ctrl+shift+j
hear "Find or make a page"
write "Ha"
hear "Harbourmaster"
keys Return
hear "Harbourmaster text"
keys Escape
hear "Journal"

step "Marking a line of an import"
keys ctrl+4
printf '1-2 Rain\n3-4 Fog\n5-6 Frogs\n' | xclip -selection clipboard &>/dev/null
keys ctrl+v
hear "d6 · 3 rows"
keys Tab
hear "What you gave"
keys Down
hear "Fog"
keys space
hear "Row checked"
keys Escape
hear "What you gave"
keys Delete
hear "is marked" "2 rows"
keys Tab
hear "Column 1"
keys Escape
hear "Nothing was imported"

step "Going home"
keys ctrl+shift+o
hear "Low Tide Club"
