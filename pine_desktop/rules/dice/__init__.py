"""Dice: their notation, their faces, and the Pine roll."""
