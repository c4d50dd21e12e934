"""Convert with paddle2onnx."""

import tempfile
from collections.abc import Callable
from typing import Any

import paddle2onnx

from .frames import Frame


def carry_out(
    _: dict[str, Any],
    announce: Callable[[str], None],
    graph: str,
    weights: str,
    target: str,
    opset: int,
    may_raise_opset: bool,
    scratch: str,
) -> Frame:
    announce("converting the model")
    # It often aborts, and would leave its temporary files behind.
    tempfile.tempdir = scratch
    paddle2onnx.export(
        graph,
        weights,
        target,
        opset_version=opset,
        auto_upgrade_opset=may_raise_opset,
        # The default optimiser runs pip against an outside index.
        optimize_tool=None,
    )
    return Frame({}, {})
