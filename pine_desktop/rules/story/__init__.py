"""What a story is made of: its cast, clocks, plots, threads and oracle."""
