"""What stands in for the Guide: the oracle, plots and suggestions."""
