"""One game, from the throw for the bull to its statistics. Nothing here draws."""
