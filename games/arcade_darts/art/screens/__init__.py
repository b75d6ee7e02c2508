"""The screens outside a game, each drawn from plain values."""
