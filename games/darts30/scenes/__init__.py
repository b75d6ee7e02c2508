"""What each screen does with the keys and the mouse. How it looks is in `art`."""
