"""The operators that 2.x or Paddle Lite lacks, as several that they have."""

from oarlock.converters.pdmodel.dispatch import compute, rule, write
from oarlock.converters.pdmodel.draft import Draft, Unwritable
from oarlock.converters.pdmodel.spelling import Step, operand


@rule("linear_v2")
def _linear(draft: Draft, step: Step) -> None:
    factors = step.operand("x"), step.operand("weight")
    transposed = step.args["transpose_weight"]
    product = compute(draft, "matmul", draft.like(step.result), *factors, transpose_y=transposed)
    compute(draft, "add", step.result, product, step.operand("bias"))


@rule("addmm baddbmm")
def _addmm(draft: Draft, step: Step) -> None:
    addend, factors = step.operand("addend"), (step.operand("x"), step.operand("y"))
    product = compute(draft, "matmul", draft.like(step.result), *factors)
    product = compute(draft, "scale", draft.like(product), product, scale=step.args["alpha"])
    addend = compute(draft, "scale", draft.like(addend), addend, scale=step.args["beta"])
    compute(draft, "add", step.result, product, addend)


@rule("dot")
def _dot(draft: Draft, step: Step) -> None:
    x = step.operand("x")
    products = compute(draft, "multiply", draft.like(x), x, step.operand("y"))
    compute(draft, "sum", step.result, products, axis=[-1])


@rule("rms_norm")
def _rms_norm(draft: Draft, step: Step) -> None:
    x, count = step.operand("x"), max(len(step.args["normalized_shape"]), 1)
    squares = compute(draft, "square", draft.like(x), x)
    mean = draft.like(x, shape=(*draft.dims(x)[:-count], *[1] * count))
    compute(draft, "mean", mean, squares, axis=list(range(-count, 0)), keepdim=True)
    epsilon = draft.constant([step.args["epsilon"]], draft.dtype(x))
    shifted = compute(draft, "add", draft.like(mean), mean, epsilon)
    gain = compute(draft, "rsqrt", draft.like(mean), shifted)
    if step.args["scale"] is None:
        compute(draft, "multiply", step.result, x, gain)
    else:
        unit = compute(draft, "multiply", draft.like(x), x, gain)
        compute(draft, "multiply", step.result, unit, step.operand("scale"))


@rule("swiglu")
def _swiglu(draft: Draft, step: Step) -> None:
    if step.args["y"] is None:
        gate, y = draft.like(step.result), draft.like(step.result)
        last = len(draft.dims(gate)) - 1
        write(draft, Step("split_with_num", {"x": step.args["x"], "axis": last}, ((gate, y),)))
    else:
        gate, y = step.operand("x"), step.operand("y")
    compute(draft, "multiply", step.result, compute(draft, "silu", draft.like(gate), gate), y)


@rule("masked_fill")
def _masked_fill(draft: Draft, step: Step) -> None:
    """The `where` of 2.x does not broadcast, so all three are added to zeros of the full size."""
    if draft.dtype(step.result) == "bool":
        raise Unwritable("dtype bool")

    def added(x: str, y: str) -> str:
        return compute(draft, "add", draft.like(step.result), x, y)

    def zeros_like(x: str) -> str:
        return compute(draft, "full_like", draft.like(x), x, value=0)

    x = step.operand("x")
    mask = added(zeros_like(x), step.operand("mask"))
    zeros, condition = zeros_like(mask), operand(draft.cast(mask, "bool"))
    choices = added(zeros, step.operand("value")), added(zeros, x)
    compute(draft, "where", step.result, *choices, condition=condition)
