"""Boxes for the tests of detection operators."""

import numpy as np

from support.parity import uniform


def boxes(*shape, extent=1.0, seed=0):
    """Boxes within about `extent`, large enough that many of them overlap."""
    low = uniform(*shape, 2, high=0.5, seed=seed)
    size = uniform(*shape, 2, low=0.2, high=0.5, seed=seed + 100)
    return np.concatenate([low, low + size], -1) * np.float32(extent)


def counts(*items):
    return np.array(items, "int32")
