"""The outline of stories and scenes, in the left column."""
