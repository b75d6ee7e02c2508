"""Making a cartridge into a program that runs without Python."""

CARTRIDGE_FOLDER = "cartridge"
"""Among an export's files, for a FILE.py and its neighbours."""
