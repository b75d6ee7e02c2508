"""The room as a whole, with people in it: the pub, the stage, the walk-on and the endings."""
