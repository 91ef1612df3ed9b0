"""Character sheets and the reference pages."""
