"""Where things stand in a view of the whole room, as fractions of the picture."""

BOARD_Y = 0.315
FLOOR = 0.76
"""Where the back wall ends."""
FEET = 0.83
"""Of those who stand against it."""
