import pytest

from support.parity import Weight, check_function, check_op, normal, paddle


@pytest.mark.parametrize(
    ("x", "y", "transpose_x", "transpose_y"),
    [
        ((2, 3, 4), (4, 5), False, False),
        ((2, 4, 3), (2, 5, 4), True, True),
        ((4,), (3, 4, 5), True, False),
    ],
)
def test_matmul(x, y, transpose_x, transpose_y):
    check_function(
        lambda x, y: paddle.matmul(x, y, transpose_x, transpose_y), normal(*x), normal(*y, seed=1)
    )


def test_old_matmul_scales_by_alpha():
    attrs = {"transpose_Y": True, "alpha": 0.5}
    check_op("matmul", {"X": normal(2, 3, 4), "Y": Weight(normal(5, 4))}, attrs)


def test_layer_with_weights():
    check_function(paddle.nn.Linear(4, 3, bias_attr=False), normal(2, 4), dynamic=[0])
