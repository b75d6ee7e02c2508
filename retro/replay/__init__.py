"""Input by tick: scripts, recordings and the runs that they drive."""
