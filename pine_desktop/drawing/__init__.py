"""What screen and page both draw."""
