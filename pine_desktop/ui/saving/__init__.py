"""Opening campaigns and keeping them saved."""
