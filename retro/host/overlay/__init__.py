"""The host's own layer over the picture. None of it reaches a capture."""
