"""A bank is a file of named clips that share a period, laid end to end."""

from collections.abc import Mapping
from functools import cache
from importlib import resources

import numpy as np

from retro import Sample

Bank = Mapping[str, Sample]


@cache
def read_bank(filename: str) -> Bank:
    with resources.files(__package__).joinpath(filename).open("rb") as file, np.load(file) as arrays:
        period = int(arrays["period"])
        clips = np.split(arrays["data"], arrays["ends"][:-1])
        return {str(name): Sample(clip, period) for name, clip in zip(arrays["names"], clips, strict=True)}
