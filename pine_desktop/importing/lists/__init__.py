"""Readers of lines of text, typed or copied from a PDF."""
