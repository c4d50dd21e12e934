"""Operators that read a tensor's shape, or change it and leave the elements in order."""

import math
from collections.abc import Sequence

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.interpreter import Context
from oarlock.converters.translator.ops._sizes import product, reshape_exactly, sizes_of
from oarlock.converters.translator.registry import Ints, legacy, operator, pir
from oarlock.converters.translator.value import Value


@operator(
    pir("shape", fixed={"dtype": "int32"}),
    pir("shape64", fixed={"dtype": "int64"}),
    legacy("shape", x="Input", fixed={"dtype": "int32"}),
    keeps_lod=False,
)
def shape(b: Builder, x: Value, dtype: str) -> Value:
    return b.cast(b.shape(x), dtype)


@operator(pir("numel"), legacy("size", x="Input"), keeps_lod=False, any_rank=True)
def numel(b: Builder, x: Value) -> Value:
    return b.const(x.count, "int64") if x.count is not None else b.op("Size", x)


@operator(pir("is_empty"), legacy("is_empty"), keeps_lod=False, any_rank=True)
def is_empty(b: Builder, x: Value) -> Value:
    return b.equal(numel(b, x), 0)


@operator(
    pir("reshape", "x shape"),
    legacy("reshape reshape2", shape="ShapeTensor|Shape|shape"),
    any_rank=True,
)
def reshape(b: Builder, x: Value, shape: Ints) -> Value:
    result = b.reshape(x, shape)
    if x.shape is None or shape.count is None:
        return result
    return b.refine(result, _reshaped_sizes(x, shape.items))


def _reshaped_sizes(x: Value, target: list[int | None]) -> list[int | None]:
    """The sizes of the result, with -1 resolved where the unknown sizes are all copied."""
    copied = {at for at, size in enumerate(target) if size == 0 and at < x.rank}
    sizes = [x.dims[at] if at in copied else size for at, size in enumerate(target)]
    if -1 in sizes:
        have = [size for at, size in enumerate(x.dims) if at not in copied]
        want = [size for at, size in enumerate(target) if at not in copied and size != -1]
        known = None not in have and all(want)
        rest = math.prod(n or 0 for n in have) // math.prod(n or 1 for n in want)
        sizes[sizes.index(-1)] = rest if known else None
    return sizes


@operator(
    pir("flatten", start="start_axis", stop="stop_axis"),
    legacy("flatten_contiguous_range", start="start_axis", stop="stop_axis"),
)
def flatten(b: Builder, x: Value, start: int = 1, stop: int = 1) -> Value:
    if x.rank == 0:
        return b.unsqueeze(x, [0])
    start, stop = x.axis(start), x.axis(stop)
    if start == stop:
        return x
    if (start, stop) == (1, x.rank - 1):
        return flatten_to_matrix(b, x, 1)
    sizes = sizes_of(b, x)
    merged = product(b, sizes[start : stop + 1])
    return reshape_exactly(b, x, [*sizes[:start], merged, *sizes[stop + 1 :]])


@operator(legacy("flatten flatten2"))
def flatten_to_matrix(b: Builder, x: Value, axis: int = 1) -> Value:
    sizes = sizes_of(b, x)
    return reshape_exactly(b, x, [product(b, sizes[:axis]), product(b, sizes[axis:])])


@operator(pir("squeeze", "x axes", axes="axis"), legacy("squeeze squeeze2"))
def squeeze(b: Builder, context: Context, x: Value, axes: Sequence[int] = ()) -> Value:
    """Paddle leaves an axis alone when its size is not 1."""
    if x.rank == 0:
        return x
    chosen = sorted({x.axis(axis) for axis in axes} or range(x.rank))
    return b.squeeze(x, [axis for axis in chosen if x.dims[axis] in ((1, None) if axes else (1,))])


@operator(
    pir("unsqueeze", "x axes", axes="axis"),
    legacy("unsqueeze unsqueeze2", axes="AxesTensorList|AxesTensor|axes"),
)
def unsqueeze(b: Builder, x: Value, axes: Sequence[int] = ()) -> Value:
    # Paddle inserts the axes one after another, so a later one can shift an earlier one.
    is_new = [False] * x.rank
    for axis in axes:
        is_new.insert(axis + len(is_new) + 1 if axis < 0 else axis, True)
    return b.unsqueeze(x, [at for at, new in enumerate(is_new) if new])


@operator(pir("transpose"), legacy("transpose transpose2", perm="axis"), keeps_lod=False)
def transpose(b: Builder, x: Value, perm: Sequence[int] = ()) -> Value:
    return b.transpose(x, perm)
