"""Comparisons, logic and selection."""

from oarlock.converters.translator.builder import Builder
from oarlock.converters.translator.ops._maths import aligned, promoted, widened
from oarlock.converters.translator.registry import Form, legacy, operator, pir
from oarlock.converters.translator.value import Value


def _binary_forms(**op_types: str) -> list[Form]:
    forms = []
    for name, op_type in op_types.items():
        fixed = {"op_type": op_type}
        forms += [pir(name, "x y", fixed=fixed), legacy(name, fixed=fixed)]
    return forms


@operator(
    *_binary_forms(
        equal="Equal",
        less_than="Less",
        less_equal="LessOrEqual",
        greater_than="Greater",
        greater_equal="GreaterOrEqual",
    ),
    any_rank=True,
)
def compare(b: Builder, x: Value, y: Value, op_type: str, axis: int = -1) -> Value:
    x, y = promoted(b, *aligned(b, x, y, axis))
    return b.op(op_type, widened(b, x), widened(b, y))


@operator(pir("not_equal", "x y"), legacy("not_equal"), any_rank=True)
def not_equal(b: Builder, x: Value, y: Value, axis: int = -1) -> Value:
    return ~compare(b, x, y, "Equal", axis)


@operator(*_binary_forms(logical_and="And", logical_or="Or", logical_xor="Xor"), any_rank=True)
def logical(b: Builder, x: Value, y: Value, op_type: str) -> Value:
    return b.op(op_type, b.cast(x, "bool"), b.cast(y, "bool"))


@operator(pir("logical_not"), legacy("logical_not"), any_rank=True)
def logical_not(b: Builder, x: Value) -> Value:
    return ~b.cast(x, "bool")


@operator(pir("where", "condition x y"), legacy("where"), any_rank=True)
def where(b: Builder, condition: Value, x: Value, y: Value) -> Value:
    return b.where(b.cast(condition, "bool"), *promoted(b, x, y))
