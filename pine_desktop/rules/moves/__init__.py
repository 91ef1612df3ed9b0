"""Moves: pure functions from a state to an Outcome, or a Refusal that says why not."""
