"""Every change to a campaign, as a pure function from a state to an outcome."""
