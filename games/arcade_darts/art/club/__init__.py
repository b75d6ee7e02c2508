"""The screens of the club room, each drawn from plain values."""
