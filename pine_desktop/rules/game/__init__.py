"""A game made with Pine, what it lacks, and what of it is shared."""
