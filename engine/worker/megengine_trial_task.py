"""Dump the tiny built-in model, a convolution and a matrix product, as a `.mge`."""

import os
from collections.abc import Callable
from typing import Any

from .frames import Frame


def carry_out(tensors: dict[str, Any], announce: Callable[[str], None], file: str) -> Frame:
    # Otherwise importing MegEngine creates a cache in the user's home folder.
    os.environ["MGE_FASTRUN_CACHE_TYPE"] = "MEMORY"
    # A dump fails on any device but the default one, which is a GPU wherever it can see one.
    os.environ["CUDA_VISIBLE_DEVICES"] = ""
    import megengine
    from megengine import functional, jit

    announce("building a model")
    x, weights, matrix = (megengine.tensor(tensors[name]) for name in ("x", "filter", "matrix"))

    def network(image: Any) -> Any:
        return functional.matmul(functional.relu(functional.conv2d(image, weights)), matrix)

    traced = jit.trace(network, symbolic=True, capture_as_const=True)
    traced(x)
    traced.dump(file, arg_names=["x"], output_names=["y"])
    return Frame({}, {})
