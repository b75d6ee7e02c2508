"""The programs built into the console. They are cartridges like any other."""
