"""Play over a network. Whoever has the turn runs the clock, and the others play that input a little behind."""
