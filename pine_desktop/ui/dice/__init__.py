"""Setting up, throwing and settling a Pine roll."""
