"""The first guess at the marks for rows of cells."""
