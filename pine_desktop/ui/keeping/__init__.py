"""Opening campaigns and keeping them safe."""
