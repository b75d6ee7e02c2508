"""The old name of `CaptureKeys`."""

from retro.capture.keys import CaptureKeys


class Captures(CaptureKeys):
    is_filming = CaptureKeys.is_recording_gif
