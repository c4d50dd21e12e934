"""Arithmetic on sizes that are known now (int) or only at run time (an int64 of rank 0)."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.value import Value

Size: TypeAlias = int | Value


def size_of(b: Builder, x: Value, axis: int) -> Size:
    known = x.dims[axis]
    return b.dim(x, x.axis(axis)) if known is None else known


def sizes_of(b: Builder, x: Value) -> list[Size]:
    return items_of(b, b.shape(x))


def items_of(b: Builder, ints: Value) -> list[Size]:
    items = ints.items
    if ints.const is not None:
        return [item for item in items if item is not None]
    return [b.gather(ints, at) if item is None else item for at, item in enumerate(items)]


def known(sizes: Sequence[Size]) -> tuple[int | None, ...]:
    return tuple(size if isinstance(size, int) else None for size in sizes)


def product(b: Builder, sizes: Sequence[Size]) -> Size:
    result: Size = math.prod(size for size in sizes if isinstance(size, int))
    for size in sizes:
        if isinstance(size, Value):
            result = size * result
    return result


def reshape_exactly(b: Builder, x: Value, sizes: Sequence[Size]) -> Value:
    """Reshape, where a size of 0 means an empty axis rather than a copied one."""
    target = b.ints(sizes)
    if all(known(sizes)):
        return b.reshape(x, target)
    # Opset 13 cannot say this, and fails on some empty tensors.
    return b.op("Reshape", x, target, allowzero=1 if b.opset >= 14 else None, shape=known(sizes))
