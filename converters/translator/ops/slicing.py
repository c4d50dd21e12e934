"""Reading ranges of a tensor."""

from collections.abc import Sequence

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.interpreter import Context
from oarlock.converters.translator.ops._sizes import items_of
from oarlock.converters.translator.registry import Ints, legacy, operator, pir
from oarlock.converters.translator.value import Value

_STARTS = "StartsTensor|StartsTensorList|starts"
_ENDS = "EndsTensor|EndsTensorList|ends"


@operator(
    pir("slice", "x starts ends"),
    legacy("slice", x="Input", starts=_STARTS, ends=_ENDS),
)
def slice_(
    b: Builder,
    context: Context,
    x: Value,
    axes: Sequence[int],
    starts: Ints,
    ends: Ints,
    decrease_axis: Sequence[int] = (),
) -> Value:
    dropped = [x.axis(axis) for axis in decrease_axis]
    result = x
    for axis, start, end in zip(axes, items_of(b, starts), items_of(b, ends), strict=True):
        result = b.slice(result, axis, start, end)
    result = b.squeeze(result, dropped)
    declared = context.declared_result()
    if result.rank == 0 and declared is not None and declared.shape == (1,):
        return b.unsqueeze(result, [0])
    return result
