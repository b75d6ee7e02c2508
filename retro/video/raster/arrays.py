"""The arrays that several kernels take."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined
from retro.native.parameters import Array

Pixels = Annotated[NDArray[np.uint8], Array(np.uint8, 2)]
Table = Annotated[NDArray[np.int64], Array(np.int64, 2)]
Column = Annotated[NDArray[np.int64], Array(np.int64, 1)]


@inlined
def count_rows(table: Table, columns: int) -> int:
    """How many rows of that many columns it has."""
    return len(table) if table.shape[1] >= columns else 0
