# shellcheck shell=bash
# The scene of the Orca check: what is pressed, and what must then be heard.

step "Writing, and asking the oracle"
keys ctrl+3 ctrl+End
hear "Solo"
write "Fog."
keys Return
write "?Locked"
keys Return
hear "notification.*(Yes|No)"
hear_once "Locked"

step "Reading it back"
keys Up
hear "Locked.*(Yes|No)"
keys Up
hear "Fog"
keys ctrl+End

step "Correcting a spelling"
write "A dipstik "
hear "Misspelt: dipstik"
keys shift+F7
hear "dipstik" "dipstick"
keys Return
hear "Changed to dipstick"
keys ctrl+End

step "Using the / menu"
write "/"
hear "notification"
keys Down
hear "notification"
write "spark"
keys Return
hear "notification.*Spark"
hear_once "Spark"
write "/fill Key"
keys Return
hear "notification.* of [0-9]"

step "Rolling from the page"
keys ctrl+r
hear "radio button|push button"
keys ctrl+Return
hear "Triumph|Success|Mixed|Disaster"
keys ctrl+z Escape
hear "Und.*roll"

step "Rolling on the Dice tab"
keys ctrl+2
hear "Dice tab" "Roll .*d[0-9]+ .*push button"
keys space
hear "Triumph|Success|Mixed|Disaster"
keys ctrl+z
hear "Und.*roll"

step "Rolling on a table"
keys ctrl+4
hear "Tables tab"
keys Return
hear "notification"

step "Looking over the party"
keys ctrl+0
hear "Mabel Quill" "Stress [0-9] of"
keys ctrl+1
hear "Sheet tab"
