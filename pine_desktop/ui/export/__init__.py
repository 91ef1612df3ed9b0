"""Taking the story out of the app."""
