"""The one text editor. It edits any `Source`, and knows no tab."""
