"""Names in the story: adding one, and the card that tells of one."""
