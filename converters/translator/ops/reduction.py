"""Reductions along axes."""

from collections.abc import Sequence

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.ops._maths import widened
from oarlock.converters.translator.registry import DType, Form, legacy, operator, pir
from oarlock.converters.translator.value import Value


def reduced_axes(x: Value, axis: Sequence[int], reduce_all: bool = False) -> list[int]:
    """In Paddle, naming no axis means all of them."""
    if reduce_all or not axis or x.rank == 0:
        return list(range(x.rank))
    return sorted({x.axis(each) for each in axis})


def _old(name: str, **fixed: str) -> Form:
    sources = {"axis": "dim", "keepdim": "keep_dim", "dtype": "out_dtype"}
    return legacy(name, outputs="Out", defaults={"axis": [0]}, fixed=fixed, **sources)


@operator(pir("sum", "x axis"), _old("reduce_sum"), keeps_lod=False)
def reduce_sum(
    b: Builder,
    x: Value,
    dtype: DType | None,
    axis: Sequence[int] = (),
    keepdim: bool = False,
    reduce_all: bool = False,
) -> Value:
    dtype = dtype or ("int64" if x.dtype in ("bool", "int32") else x.dtype)
    terms = widened(b, b.cast(x, dtype))
    return b.cast(b.reduce("ReduceSum", terms, reduced_axes(x, axis, reduce_all), keepdim), dtype)


@operator(
    pir("mean", "x axis", fixed={"op_type": "ReduceMean"}),
    pir("max", "x axis", fixed={"op_type": "ReduceMax"}),
    pir("min", "x axis", fixed={"op_type": "ReduceMin"}),
    pir("amax", fixed={"op_type": "ReduceMax"}),
    pir("amin", fixed={"op_type": "ReduceMin"}),
    pir("any", fixed={"op_type": "ReduceMax"}),
    pir("all", fixed={"op_type": "ReduceMin"}),
    pir("prod", "x axis", keepdim="keepdim|keep_dim", fixed={"op_type": "ReduceProd"}),
    _old("reduce_mean", op_type="ReduceMean"),
    _old("reduce_max reduce_amax reduce_any", op_type="ReduceMax"),
    _old("reduce_min reduce_amin reduce_all", op_type="ReduceMin"),
    _old("reduce_prod", op_type="ReduceProd"),
    keeps_lod=False,
)
def reduce(
    b: Builder,
    x: Value,
    op_type: str,
    axis: Sequence[int] = (),
    keepdim: bool = False,
    reduce_all: bool = False,
) -> Value:
    return b.like(x, b.reduce(op_type, widened(b, x), reduced_axes(x, axis, reduce_all), keepdim))


@operator(
    pir("argmax", "x axis", fixed={"op_type": "ArgMax"}),
    pir("argmin", "x axis", fixed={"op_type": "ArgMin"}),
    legacy("arg_max", fixed={"op_type": "ArgMax"}),
    legacy("arg_min", fixed={"op_type": "ArgMin"}),
    keeps_lod=False,
)
def arg_extreme(
    b: Builder,
    x: Value,
    op_type: str,
    axis: int = 0,
    keepdims: bool = False,
    flatten: bool = False,
    dtype: DType = "int64",
) -> Value:
    if flatten or x.rank == 0:
        index = b.op(op_type, b.flatten(widened(b, x)), axis=0, keepdims=0)
        return b.cast(b.unsqueeze(index, range(x.rank if keepdims else 0)), dtype)
    return b.cast(b.op(op_type, widened(b, x), axis=axis, keepdims=keepdims), dtype)
