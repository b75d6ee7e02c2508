"""The arrays that several kernels take."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.parameters import Array

Pixels = Annotated[NDArray[np.uint8], Array(np.uint8, 2)]
Table = Annotated[NDArray[np.int64], Array(np.int64, 2)]
Column = Annotated[NDArray[np.int64], Array(np.int64, 1)]
