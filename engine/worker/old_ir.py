"""Let Paddle 3.2 and later export `.pdmodel` again.

Those versions moved common functions, `paddle.matmul` among them, into C++ that builds only PIR.
`restore_functions` gives each a branch that appends the old operator while an old graph is built.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any

_UNARY = (
    "abs acos acosh asin atanh ceil cos cosh exp expm1 floor log log10 log1p log2 round rsqrt "
    "sigmoid sign sin sinh sqrt tanh"
)


def _append(
    op_type: str, inputs: dict[str, Any], dtype: Any = None, out: str = "Out", **attrs: Any
) -> Any:
    from paddle.base.layer_helper import LayerHelper

    helper = LayerHelper(op_type)
    result = helper.create_variable_for_type_inference(dtype or next(iter(inputs.values())).dtype)
    helper.append_op(type=op_type, inputs=inputs, outputs={out: result}, attrs=attrs)
    return result


def _unary(op_type: str, dtype: str | None = None) -> Callable[..., Any]:
    return lambda x, name=None: _append(op_type, {"X": x}, dtype)


def _binary(op_type: str, dtype: str | None = None) -> Callable[..., Any]:
    return lambda x, y, name=None: _append(op_type, {"X": x, "Y": y}, dtype)


def _reduction(
    op_type: str, axis_key: str = "dim", keep_key: str = "keep_dim"
) -> Callable[..., Any]:
    def reduce(x: Any, axis: Any = None, keepdim: bool = False, name: Any = None) -> Any:
        axes = [axis] if isinstance(axis, int) else list(axis or ())
        attrs: dict[str, Any] = {axis_key: axes or [0], keep_key: keepdim, "reduce_all": not axes}
        return _append(op_type, {"X": x}, **attrs)

    return reduce


def _sum(
    x: Any, axis: Any = None, dtype: Any = None, keepdim: bool = False, name: Any = None
) -> Any:
    if dtype is None and str(x.dtype) in ("paddle.bool", "paddle.int32"):
        dtype = "int64"
    return _reduction("reduce_sum")(x if dtype is None else x.astype(dtype), axis, keepdim)


def _arg_extreme(op_type: str) -> Callable[..., Any]:
    def find(
        x: Any, axis: Any = None, keepdim: bool = False, dtype: Any = "int64", name: Any = None
    ) -> Any:
        attrs: dict[str, Any] = {"axis": axis or 0, "keepdims": keepdim, "flatten": axis is None}
        indices = _append(op_type, {"X": x}, "int64", **attrs)
        return indices if str(dtype).endswith("int64") else indices.astype(dtype)

    return find


def _triangle(lower: bool) -> Callable[..., Any]:
    return lambda x, diagonal=0, name=None: _append(
        "tril_triu", {"X": x}, diagonal=diagonal, lower=lower
    )


def _matmul(
    x: Any, y: Any, transpose_x: bool = False, transpose_y: bool = False, name: Any = None
) -> Any:
    return _append("matmul_v2", {"X": x, "Y": y}, trans_x=transpose_x, trans_y=transpose_y)


def _roll(x: Any, shifts: Any, axis: Any = None, name: Any = None) -> Any:
    shifts, axis = (
        [each] if isinstance(each, int) else list(each or ()) for each in (shifts, axis)
    )
    return _append("roll", {"X": x}, shifts=shifts, axis=axis)


def _grid_sample(
    x: Any,
    grid: Any,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool = True,
    name: Any = None,
) -> Any:
    attrs = {"mode": mode, "padding_mode": padding_mode, "align_corners": align_corners}
    return _append("grid_sampler", {"X": x, "Grid": grid}, None, "Output", **attrs)


_BUILDERS: dict[str, Callable[..., Any]] = {
    **{name: _unary(name) for name in _UNARY.split()},
    **{name: _unary(f"{name}_v2", "bool") for name in ("isfinite", "isinf", "isnan")},
    **{name: _binary(name, "bool") for name in ("logical_and", "logical_or", "logical_xor")},
    **{name: _reduction(f"reduce_{name}") for name in ("all", "any", "amax", "amin")},
    "argmax": _arg_extreme("arg_max"),
    "argmin": _arg_extreme("arg_min"),
    "bmm": _binary("bmm"),
    "dot": _binary("dot"),
    "expand_as": lambda x, y, name=None: _append(
        "expand_as_v2", {"X": x, "Y": y}, target_shape=y.shape
    ),
    "gelu": lambda x, approximate=False, name=None: _append(
        "gelu", {"X": x}, approximate=approximate in (True, "tanh")
    ),
    "greater_than": _binary("greater_than", "bool"),
    "grid_sample": _grid_sample,
    "logical_not": _unary("logical_not", "bool"),
    "logsumexp": _reduction("logsumexp", "axis", "keepdim"),
    "matmul": _matmul,
    "maximum": _binary("elementwise_max"),
    "minimum": _binary("elementwise_min"),
    "multiply": _binary("elementwise_mul"),
    "roll": _roll,
    "softplus": lambda x, beta=1, threshold=20, name=None: _append(
        "softplus", {"X": x}, beta=float(beta), threshold=float(threshold)
    ),
    "sum": _sum,
    "tril": _triangle(lower=True),
    "triu": _triangle(lower=False),
}


@functools.cache
def restore_functions() -> None:
    """Call it before importing code that does `from paddle import matmul`."""
    import paddle

    moved = sys.modules.get("paddle.base.dygraph.generated_tensor_methods_patch")
    replacements = {}
    for name, build in _BUILDERS.items():
        if (wrapper := getattr(moved, f"_{name}", None)) is not None:
            native = getattr(paddle._C_ops, name)
            replacements[id(wrapper)] = replacements[id(native)] = _with_old_branch(native, build)
            if hasattr(paddle.static.Variable, name):
                setattr(paddle.static.Variable, name, replacements[id(native)])
    for module_name, module in list(sys.modules.items()):
        if module_name.partition(".")[0] == "paddle" and "libpaddle" not in module_name:
            for attribute, value in list(vars(module).items()):
                if id(value) in replacements:
                    setattr(module, attribute, replacements[id(value)])


def _with_old_branch(native: Callable[..., Any], build: Callable[..., Any]) -> Any:
    import paddle

    def function(*args: Any, **kwargs: Any) -> Any:
        is_pir = paddle.in_dynamic_mode() or paddle.framework.use_pir_api()
        return (native if is_pir else build)(*args, **kwargs)

    return paddle.jit.not_to_static(function)
