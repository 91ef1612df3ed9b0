"""Readers of file formats. Each gives grids, or passes its cells or lines on."""
