"""Matrix products."""

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.registry import legacy, operator, pir
from oarlock.converters.translator.value import Value


@operator(
    pir("matmul", "x y"),
    legacy("matmul_v2", transpose_x="trans_x", transpose_y="trans_y", fixed={"alpha": 1.0}),
    legacy("matmul", transpose_x="transpose_X", transpose_y="transpose_Y"),
)
def matmul(
    b: Builder,
    x: Value,
    y: Value,
    transpose_x: bool = False,
    transpose_y: bool = False,
    alpha: float = 1.0,
) -> Value:
    x = b.move_axis(x, -1, -2) if transpose_x and x.rank > 1 else x
    y = b.move_axis(y, -1, -2) if transpose_y and y.rank > 1 else y
    return b.op("MatMul", x, y) * alpha
