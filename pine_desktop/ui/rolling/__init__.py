"""The parts of a Pine roll that every tab shares: set-up, tray, result and choice."""
