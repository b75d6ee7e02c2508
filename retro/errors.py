"""Failures that the user can mend. Each message is one line that names the cause."""


class RetroError(Exception):
    """Something outside the program is wrong, such as a missing display. The command exits with status 1."""


class InputError(RetroError, ValueError):
    """A wrong call or a bad input file. The command exits with status 2."""


class CartridgeError(RetroError):
    """A cartridge's own code failed. `__cause__` is what it raised."""


class BadCartridgeError(CartridgeError, InputError):
    """It failed before it ever ran, while being imported."""


class ReplayError(CartridgeError, InputError):
    """It did not play an earlier game the same way again, so that game cannot be had back."""
