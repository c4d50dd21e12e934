"""Load a model, run it once, and let it go."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .frames import Frame


def carry_out(
    tensors: dict[str, Any],
    announce: Callable[[str], None],
    runtime: str,
    options: dict[str, Any],
    lod: dict[str, Any],
    progress_file: str | None = None,
) -> Frame:
    module = importlib.import_module(f".{runtime}_adapter", __package__)
    announce("loading the model")
    adapter = module.load(**options)
    if progress_file is not None:
        adapter.record_progress(Path(progress_file))
    announce("running the model")
    outputs = adapter.run(tensors, lod)
    return Frame({"lod": adapter.output_lod()}, outputs)
