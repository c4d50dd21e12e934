"""Tensor arrays. In 2.x they change in place."""

from dataclasses import replace

from oarlock.converters.pdmodel.dispatch import compute, rule, with_dtype, write
from oarlock.converters.pdmodel.draft import Draft
from oarlock.converters.pdmodel.spelling import Step, operand, spell


@rule("create_array")
def _create_array(draft: Draft, step: Step) -> None:
    """A declared array is an empty one."""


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


@rule("slice_array")
def _slice_array(draft: Draft, step: Step) -> None:
    write(draft, replace(step, name="slice").having(axes=[0]))
