"""The window, and how a frame is put on it."""
