"""Moves for the cast, clocks, plots, threads and oracles."""
