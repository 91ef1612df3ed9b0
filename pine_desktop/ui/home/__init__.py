"""The page from which a campaign is started or opened."""
