"""The old name of `GifFile`."""

from retro.capture.gif import GifFile


class Filming(GifFile):
    start = GifFile
