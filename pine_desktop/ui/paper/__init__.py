"""Previewing, saving and printing pages, and reading sheets back."""
