"""BGI's messages for the codes of `graphresult`."""

from retro.video.constants import GraphError

_MESSAGES: dict[int, str] = {
    GraphError.grOk: "No error",
    GraphError.grNoInitGraph: "(BGI) graphics not installed",
    GraphError.grNotDetected: "Graphics hardware not detected",
    GraphError.grFileNotFound: "Device driver file not found",
    GraphError.grInvalidDriver: "Invalid device driver file",
    GraphError.grNoLoadMem: "Not enough memory to load driver",
    GraphError.grNoScanMem: "Out of memory in scan fill",
    GraphError.grNoFloodMem: "Out of memory in flood fill",
    GraphError.grFontNotFound: "Font file not found",
    GraphError.grNoFontMem: "Not enough memory to load font",
    GraphError.grInvalidMode: "Invalid graphics mode for selected driver",
    GraphError.grError: "Graphics error",
    GraphError.grIOerror: "Graphics I/O error",
    GraphError.grInvalidFont: "Invalid font file",
    GraphError.grInvalidFontNum: "Invalid font number",
    GraphError.grInvalidDeviceNum: "Invalid device number",
    GraphError.grInvalidVersion: "Invalid version number",
}


def error_message(code: int) -> str:
    return _MESSAGES.get(code, f"Graphics error ({code})")
