"""The Solo tab."""
