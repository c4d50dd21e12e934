"""Ask MegEngine Lite for the layout of each input and output."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .frames import Frame
from .megengine_adapter import load


def carry_out(_: dict[str, Any], announce: Callable[[str], None], **options: Any) -> Frame:
    """`options` are the adapter's. Where an output's size depends on the data, it runs on ones."""
    announce("loading the model")
    adapter = load(**options)
    late = [name for name, tensor in adapter.outputs.items() if not tensor.layout.ndim]
    if late:
        announce("running the model")
        layouts = {name: tensor.layout for name, tensor in adapter.inputs.items()}
        adapter.run({name: np.ones(each.shapes, each.dtype) for name, each in layouts.items()}, {})
    inputs = {name: _describe(tensor, False) for name, tensor in adapter.inputs.items()}
    outputs = {name: _describe(tensor, name in late) for name, tensor in adapter.outputs.items()}
    return Frame({"inputs": inputs, "outputs": outputs}, {})


def _describe(tensor: Any, after_run: bool) -> dict[str, Any]:
    return {
        "dtype": np.dtype(tensor.layout.dtype).name,
        "shape": tensor.layout.shapes,
        # MegEngine calls an empty tensor scattered.
        "contiguous": tensor.is_continue or not tensor.nbytes,
        "after_run": after_run,
    }
