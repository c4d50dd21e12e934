"""List the passes that Paddle would run on a model."""

from collections.abc import Callable
from typing import Any

from .frames import Frame
from .paddle_adapter import list_passes


def carry_out(
    _: dict[str, Any], announce: Callable[[str], None], options: dict[str, Any], **__: Any
) -> Frame:
    announce("listing its passes")
    passes = list_passes(options["graph"], options["onednn"], options["precision"])
    return Frame({"passes": passes}, {})
