"""The 2.x program as it is being written, with its variables and constants."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from oarlock.core.graph import Op, Var
from oarlock.core.lazy import np
from oarlock.core.tensor import Array, Shape
from oarlock.formats.program_schema import DTYPE_CODES


class Unwritable(Exception):
    """No 2.x operator computes exactly this. The message is the reason."""


class Draft:
    """Every variable is set once, so a copy is an alias and an in-place operator is a plain one."""

    def __init__(self, declared: Mapping[str, Var], weights: Mapping[str, Array]) -> None:
        self.ops: list[Op] = []
        self.vars = dict(declared)
        self.constants = dict(weights)
        # The variable that now holds the value of a name in the PIR program.
        self.aliases: dict[str, str] = {}
        # The scalars that a vector was stacked from.
        self.items: dict[str, tuple[str, ...]] = {}
        # An int32 twin of an int64 variable: 2.x computes sizes in int32.
        self.narrow: dict[str, str] = {}
        self._numbers = count()

    def resolve(self, name: str) -> str:
        return self.aliases.get(name, name)

    def dims(self, name: str) -> Shape:
        return self.vars[name].shape or ()

    def dtype(self, name: str) -> str:
        return self.vars[name].dtype

    def variable(self, stem: str, dtype: str, shape: Shape | None) -> str:
        while (name := f"{stem}.tmp_{next(self._numbers)}") in self.vars:
            pass
        self.vars[name] = Var(name, dtype, shape)
        return name

    def like(self, name: str, **changes: Any) -> str:
        var = replace(self.vars[name], **changes)
        return self.variable(name, var.dtype, var.shape)

    def constant(self, value: Any, dtype: str, stem: str = "constant") -> str:
        array = np.asarray(value, dtype)
        name = self.variable(stem, dtype, array.shape)
        self.constants[name] = array
        return name

    def numbers(self, names: Sequence[str]) -> list[Any] | None:
        """The elements of these variables, end to end, if all are constant."""
        if not all(name in self.constants for name in names):
            return None
        return [item for name in names for item in self.constants[name].ravel().tolist()]

    def cast(self, name: str, dtype: str, result: str | None = None) -> str:
        if result is None:
            if self.dtype(name) == dtype:
                return name
            if name in self.constants:
                return self.constant(self.constants[name], dtype, name)
            if dtype == "int32" and name in self.narrow:
                return self.narrow[name]
            result = self.like(name, dtype=dtype)
        codes = {"in_dtype": DTYPE_CODES[self.dtype(name)], "out_dtype": DTYPE_CODES[dtype]}
        self.ops.append(Op("cast", {"X": (name,)}, {"Out": (result,)}, codes))
        return result

    def copy(self, name: str, result: str) -> None:
        self.ops.append(Op("assign", {"X": (name,)}, {"Out": (result,)}))
