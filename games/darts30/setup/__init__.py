"""What is settled before a game, and what is kept after it."""
