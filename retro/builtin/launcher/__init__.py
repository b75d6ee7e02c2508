"""The launcher: what `retro` shows when it is given no command."""
