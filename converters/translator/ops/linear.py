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


def _as_matrix(b: Builder, x: Value, row_axes: int) -> Value:
    return x if (x.rank, row_axes) == (2, 1) else b.op("Flatten", x, axis=row_axes)


@operator(pir("matmul_with_flatten", "x y"), legacy("mul"))
def mul(b: Builder, x: Value, y: Value, x_num_col_dims: int = 1, y_num_col_dims: int = 1) -> Value:
    matrix = _as_matrix(b, y, y_num_col_dims)
    if x_num_col_dims == x.rank - 1:
        product = b.op("MatMul", x, matrix)
    else:
        product = b.op("MatMul", _as_matrix(b, x, x_num_col_dims), matrix)
    if product.rank - 1 == x_num_col_dims and y_num_col_dims == y.rank - 1:
        return product
    return b.reshape(product, [b.shape(x, 0, x_num_col_dims), b.shape(y, y_num_col_dims)])
