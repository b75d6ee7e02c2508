"""Readers for the files that users bring: bytes in, values out."""
