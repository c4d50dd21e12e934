"""Repack a 1.x model as `.pdmodel` and `.pdiparams`."""

import shutil
from pathlib import Path

from oarlock.core.errors import UnsupportedError
from oarlock.core.model import Model


def repack(model: Model, graph_file: Path) -> tuple[Path, Path]:
    """The graph's encoding never changed, and a combined file is the single ones end to end."""
    if model.format not in ("paddle-fluid", "paddle-pdmodel"):
        raise UnsupportedError(
            "convert.unsupported",
            f"--to pdmodel repacks Paddle 1.x and 2.x models, and this one is {model.format}",
            "export the layer again with `oarlock export --format pdmodel`",
        )
    weights_file = graph_file.with_suffix(".pdiparams")
    shutil.copyfile(model.graph_file, graph_file)
    with weights_file.open("wb") as combined:
        for file in model.files[1:]:
            with file.open("rb") as part:
                shutil.copyfileobj(part, combined)
    return graph_file, weights_file
