"""Making, copying, cutting and joining tensors."""

from dataclasses import replace

from oarlock.converters.pdmodel.dispatch import compute, rule, with_dtype
from oarlock.converters.pdmodel.draft import Draft
from oarlock.converters.pdmodel.spelling import Step, clamped, known, operand, spell
from oarlock.core.lazy import np
from oarlock.formats.program_schema import DTYPE_CODES


@rule("assign share_data_ memcpy assign_out_ print")
def _copy(draft: Draft, step: Step) -> None:
    draft.aliases[step.result] = step.operand("x")


@rule("shape64")
def _shape(draft: Draft, step: Step) -> None:
    sizes = draft.narrow[step.result] = draft.like(step.result, dtype="int32")
    spell(draft, step.giving(sizes))
    draft.cast(sizes, "int64", step.result)


@rule("stack")
def _stack(draft: Draft, step: Step) -> None:
    if len(draft.dims(step.result)) == 1:
        draft.items[step.result] = step.args["x"].names
    spell(draft, step)


@rule("slice strided_slice")
def _slice(draft: Draft, step: Step) -> None:
    flag = 1
    for parameter in ("starts", "ends", "strides"):
        if (bounds := known(draft, step.args.get(parameter))) is not None:
            step = step.having(**{parameter: clamped(bounds)})
        elif parameter in step.args:
            flag = -1
    flags = [flag] * len(step.args["axes"])
    if (sizes := draft.narrow.get(step.operand("x"))) is None:
        spell(draft, step, infer_flags=flags)
        return
    part = draft.narrow[step.result] = draft.like(step.result, dtype="int32")
    spell(draft, step.having(x=operand(sizes)).giving(part), infer_flags=flags)
    draft.cast(part, "int64", step.result)


@rule("set_value set_value_with_tensor")
def _set_value(draft: Draft, step: Step) -> None:
    dtype = draft.dtype(step.result)
    if step.args["value"] is None:
        values = np.reshape(np.array(step.attrs["values"], dtype), step.args["shape"] or -1)
        step = step.having(value=operand(draft.constant(values, dtype)))
    spell(draft, step, dtype=DTYPE_CODES[dtype], shape=[])


@rule("split_with_num")
def _split_evenly(draft: Draft, step: Step) -> None:
    spell(draft, step, sections=[], num=len(step.results[0]))


@rule("unstack")
def _unstack(draft: Draft, step: Step) -> None:
    spell(draft, step, num=len(step.results[0]))


@rule("full full_ full_with_tensor empty full_batch_size_like")
def _full(draft: Draft, step: Step) -> None:
    dtype = draft.dtype(step.result)
    value = known(draft, step.args.get("tensor") or step.args["value"] or 0)
    if value is None:
        spell(draft, with_dtype(draft, step, dtype, "tensor"), value=0)
        return
    # The text keeps the digits that the float32 attribute drops.
    number = float(value[0]) if "float" in dtype else int(value[0])
    step = step.having(dtype=dtype, tensor=None, value=None, str_value=repr(number))
    spell(draft, step, value=number)


@rule("arange")
def _arange(draft: Draft, step: Step) -> None:
    step = with_dtype(draft, step, draft.dtype(step.result), "start", "end", "step")
    spell(draft, step.having(dtype=None))


@rule("full_like fill empty_like")
def _full_like(draft: Draft, step: Step) -> None:
    dtype, given = draft.dtype(step.result), step.args["value"] or 0
    value = known(draft, given)
    filling = replace(step, name="full_like").having(dtype=dtype)
    if value is not None and (dtype == "float32" or (abs(value[0]) <= 2**24 and value[0] % 1 == 0)):
        spell(draft, filling.having(value=value[0]))
        return
    # The operator's float32 attribute cannot hold it.
    zeros = draft.like(step.result)
    spell(draft, filling.having(value=0).giving(zeros))
    term = step.operand("value") if value is None else draft.constant(value[0], dtype)
    compute(draft, "add", step.result, zeros, term)


@rule("eye")
def _eye(draft: Draft, step: Step) -> None:
    spell(draft, step.having(num_columns=step.args["num_columns"] or -1))


@rule("create_array assert")
def _nothing(draft: Draft, step: Step) -> None:
    """A declared array is an empty one. Assertions are dropped, as they are for ONNX."""


@rule("assign_array")
def _copy_array(draft: Draft, step: Step) -> None:
    draft.copy(step.operand("x"), step.result)


@rule("array_write_")
def _array_write(draft: Draft, step: Step) -> None:
    array = draft.aliases[step.result] = step.operand("array")
    spell(draft, with_dtype(draft, step, "int64", "i").having(array=None).giving(array))


@rule("array_read slice_array_dense")
def _array_read(draft: Draft, step: Step) -> None:
    """2.x does not count from the end."""
    index = draft.cast(step.operand("i"), "int64")
    number = draft.numbers([index])
    if step.name == "slice_array_dense" and (number is None or number[0] < 0):
        length = draft.variable("length", "int64", (1,))
        compute(draft, "array_length", length, step.operand("x"))
        index = compute(draft, "remainder", draft.like(length), index, length)
    spell(draft, step.having(i=operand(index)))
