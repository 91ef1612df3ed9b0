"""Controls that every tab is built from."""
