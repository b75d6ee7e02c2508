"""Making a cartridge into a program that runs without Python."""
