"""numpy, imported on first use: `inspect` reads modules that need it only to run a model."""

import importlib
from typing import TYPE_CHECKING, Any

__all__ = ["np"]


class _LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(importlib.import_module(self._name), attribute)
        setattr(self, attribute, value)
        return value


if TYPE_CHECKING:
    import numpy as np
else:
    np = _LazyModule("numpy")
