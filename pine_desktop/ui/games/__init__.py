"""Picking, editing and sharing games."""
