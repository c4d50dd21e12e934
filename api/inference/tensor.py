"""Input and output handles."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from oarlock.core.errors import InputError
from oarlock.core.tensor import Array, Lod, TensorSpec
from oarlock.engine.validation import as_lod
from oarlock.inference.enums import DataType


class Value(np.ndarray[Any, Any]):
    """An array that also answers `.numpy()`, as the `paddle.Tensor` that it stands for does."""

    def numpy(self) -> Array:
        return np.asarray(self)


class Tensor:
    """A predictor has one handle for each name, so one taken before `run` sees its result."""

    def __init__(self, spec: TensorSpec) -> None:
        self.spec = spec
        self.array: Array | None = None
        self.levels: Lod = ()
        self._shape = [0]

    def reshape(self, shape: Sequence[int]) -> None:
        self._shape = [int(size) for size in shape]
        if self.array is not None:
            fits = self.array.size == np.prod(self._shape)
            self.array = self.array.reshape(self._shape) if fits else None

    def copy_from_cpu(self, data: Any) -> None:
        self.array = np.array(data, order="C")

    def share_external_data(self, data: Any) -> None:
        """Nothing is copied: each run reads what the array holds at that time."""
        self.array = np.asarray(data)

    def copy_to_cpu(self) -> Array:
        if self.array is None:
            raise InputError(
                "input.missing",
                f"{self.spec.name} holds no data",
                "call copy_from_cpu() on each input, then run()",
            )
        return self.array.copy()

    def shape(self) -> list[int]:
        return list(self._shape if self.array is None else self.array.shape)

    def type(self) -> DataType:
        return DataType[(self.spec.dtype if self.array is None else self.array.dtype.name).upper()]

    def set_lod(self, lod: Sequence[Sequence[int]]) -> None:
        self.levels = as_lod(self.spec.name, lod) if len(lod) else ()

    def lod(self) -> list[list[int]]:
        return [list(level) for level in self.levels]
