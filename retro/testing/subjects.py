"""What a test may hand to `retro_golden`, and its frames."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol, runtime_checkable

import numpy as np
import pytest
from numpy.typing import NDArray
from PIL import Image

from retro.testing.golden import MAX_FRAMES, Shot
from retro.video.bob import Bob
from retro.video.pictures.picture import Picture, rgba_of
from retro.video.screen import Screen


@runtime_checkable
class _ClassicRun(Protocol):
    """What `retro.bgi.headless` gives."""

    def last_picture(self) -> Screen | None: ...


Frame = Screen | Picture | Bob | Image.Image | NDArray[Any]
Subject = Frame | _ClassicRun | Iterable[Frame]


def frames_of(subject: Subject) -> Iterator[Frame]:
    """One at a time, so that a generator may draw each on the same screen."""
    if isinstance(subject, _ClassicRun):
        if (picture := subject.last_picture()) is None:
            pytest.fail("the program never called initgraph, so it has no picture", pytrace=False)
        subject = picture
    is_one_object = isinstance(subject, list | tuple) and len(set(map(id, subject))) == 1 < len(subject)
    frames: Iterable[Any] = subject if isinstance(subject, Iterable) and not _is_frame(subject) else [subject]
    for number, frame in enumerate(frames):
        if not _is_frame(frame):
            raise TypeError(
                "retro_golden takes a Screen, a Picture, a Pillow image, an array, several of those, or what"
                f" bgi.headless gives, not {type(frame).__name__}"
            )
        if is_one_object and isinstance(frame, Screen):
            raise ValueError("every frame is the same Screen, as it is now; use copy.copy for each, or a generator")
        if number == MAX_FRAMES:
            raise ValueError(f"a golden may have at most {MAX_FRAMES} frames")
        yield frame


def _is_frame(subject: object) -> bool:
    if isinstance(subject, np.ndarray):
        return subject.ndim < 4
    return isinstance(subject, Screen | Picture | Bob | Image.Image)


def shot_of(frame: Frame) -> Shot:
    match frame:
        case Screen():
            return Shot.of(frame)
        case Picture():
            frame = rgba_of(frame)
        case Bob():
            frame = np.dstack([*[frame.image] * 3, frame.mask * np.uint8(255)])
        case Image.Image():  # Pillow would clip the values of the deeper modes
            frame = np.asarray(frame if frame.mode[0] in "IF" else frame.convert("RGBA"))
    levels = frame * np.uint8(255) if frame.dtype == np.bool_ else frame
    is_a_picture = levels.size and (levels.ndim == 2 or levels.shape[2:] in ((3,), (4,)))
    if not (is_a_picture and levels.dtype.kind in "iu" and 0 <= levels.min() <= levels.max() <= 255):
        raise ValueError(
            "an array must be [height, width], or [height, width, 3 or 4], of whole numbers from 0 to 255;"
            f" this is {list(frame.shape)} of {frame.dtype}"
        )
    return Shot.of_rgba(np.asarray(Image.fromarray(levels.astype(np.uint8)).convert("RGBA")))
