"""Joining tensors along an axis, and taking them apart."""

from collections.abc import Sequence

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.interpreter import Context
from oarlock.converters.translator.ops._sizes import Size, items_of, known, size_of
from oarlock.converters.translator.registry import Ints, legacy, operator, pir
from oarlock.converters.translator.value import Value


@operator(pir("concat", "x axis"), legacy("concat", axis="AxisTensor|axis"))
def concat(b: Builder, x: list[Value], axis: int = 0) -> Value:
    # Paddle skips empty operands, whatever their other sizes are.
    parts = [part for part in x if part.count != 0] or x
    return b.concat(parts, parts[0].axis(axis) if parts[0].shape is not None else axis)


@operator(pir("stack"), legacy("stack", outputs="Y"))
def stack(b: Builder, x: list[Value], axis: int = 0) -> Value:
    return b.stack(x, axis)


@operator(
    pir("split", "x sections axis"),
    pir("split_with_num", "x axis"),
    legacy("split", sections="SectionsTensorList|sections", axis="AxisTensor|axis"),
)
def split(
    b: Builder, context: Context, x: Value, sections: Ints | None = None, axis: int = 0
) -> list[Value]:
    axis, count = x.axis(axis), len(context.call.outputs[0])
    if count == 1:
        return [x]
    if sections is None or sections.count == 0:
        total = x.dims[axis]
        parts = b.op_many("Split", count, x, axis=axis)
        return _with_sizes(b, x, parts, axis, [None if total is None else total // count] * count)
    sizes = _resolve_rest(b, items_of(b, sections), size_of(b, x, axis))
    parts = b.op_many("Split", count, x, b.ints(sizes), axis=axis)
    return _with_sizes(b, x, parts, axis, known(sizes))


def _resolve_rest(b: Builder, sections: list[Size], total: Size) -> list[Size]:
    """Replace the -1, which may arrive at run time, with what the other sections leave."""
    rest = total - 1 - sum(sections)
    if any(isinstance(size, int) and size == -1 for size in sections):
        return [rest if isinstance(size, int) and size == -1 else size for size in sections]
    return [size if isinstance(size, int) else b.where(size < 0, rest, size) for size in sections]


def _with_sizes(
    b: Builder, x: Value, parts: list[Value], axis: int, sizes: Sequence[int | None]
) -> list[Value]:
    return [
        b.refine(part, (*x.dims[:axis], size, *x.dims[axis + 1 :]))
        for part, size in zip(parts, sizes, strict=True)
    ]


@operator(
    pir("unstack unbind"),
    legacy("unstack", outputs="Y"),
    legacy("unbind"),
    keeps_lod=False,
)
def unstack(b: Builder, context: Context, x: Value, axis: int = 0) -> list[Value]:
    axis, count = x.axis(axis), len(context.call.outputs[0])
    if x.const is not None or x.partial is not None:
        return [b.gather(x, at, axis) for at in range(count)]
    parts = b.op_many("Split", count, x, [1] * count, axis=axis)
    return [b.squeeze(part, [axis]) for part in _with_sizes(b, x, parts, axis, [1] * count)]
