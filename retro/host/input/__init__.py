"""Keyboard, mouse and gamepads, turned into the machine's events."""
