"""Everything that is drawn. Nothing here changes the game."""
