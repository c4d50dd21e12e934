"""The operators whose 2.x spelling takes more than renaming their arguments."""

import math
from collections.abc import Callable
from dataclasses import replace

from oarlock.converters.pdmodel.draft import Draft, Unwritable
from oarlock.converters.pdmodel.spelling import Step, clamped, known, operand, spell
from oarlock.core.lazy import np
from oarlock.formats.program_schema import DTYPE_CODES

Rule = Callable[[Draft, Step], None]
RULES: dict[str, Rule] = {}

_WIDTHS = ("bool", "uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64")


def _rule(names: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(names.split(), rule))
        return rule

    return register


def _cast(draft: Draft, step: Step, dtype: str, *parameters: str) -> Step:
    return step.having(**{x: operand(draft.cast(step.operand(x), dtype)) for x in parameters})


@_rule("assign share_data_")
def _copy(draft: Draft, step: Step) -> None:
    draft.aliases[step.result] = step.operand("x")


@_rule("cast")
def _convert(draft: Draft, step: Step) -> None:
    x, dtype = step.operand("x"), step.args["dtype"]
    if draft.dtype(x) == dtype or (dtype == "int32" and x in draft.narrow):
        draft.aliases[step.result] = draft.cast(x, dtype)
    else:
        spell(draft, step, in_dtype=DTYPE_CODES[draft.dtype(x)])


@_rule("dropout")
def _dropout(draft: Draft, step: Step) -> None:
    rate = known(draft, step.args["p"])
    if step.args["mode"] == "upscale_in_train" or rate == [0]:
        _copy(draft, step)
    elif rate is None:
        raise Unwritable("p is computed at run time")
    else:
        spell(draft, Step("scale", {"x": step.args["x"], "scale": 1 - rate[0]}, step.results))


@_rule("add subtract multiply divide maximum minimum remainder floor_divide elementwise_pow")
def _arithmetic(draft: Draft, step: Step) -> None:
    step = _cast(draft, step, draft.dtype(step.result), "x", "y")
    x, y = step.operand("x"), step.operand("y")
    if step.name in ("add", "multiply") and x in draft.constants:
        x, y = y, x
    axis, sizes = -1, draft.dims(y)
    if y in draft.constants and len(sizes) == len(draft.dims(x)) > 2:
        # Only a vector along axis 1 is fused into a convolution as its bias.
        is_per_channel = math.prod(sizes) == sizes[1] == draft.dims(x)[1]
        if is_per_channel:
            axis, y = 1, draft.constant(draft.constants[y].ravel(), draft.dtype(y), y)
    spell(draft, step.having(x=operand(x), y=operand(y), axis=axis))


@_rule("equal not_equal less_than less_equal greater_than greater_equal where")
def _promoting(draft: Draft, step: Step) -> None:
    widest = max((draft.dtype(step.operand(side)) for side in "xy"), key=_WIDTHS.index)
    spell(draft, _cast(draft, step, widest, "x", "y"))


@_rule("sum mean max min amax amin prod any all logsumexp")
def _reduction(draft: Draft, step: Step) -> None:
    step = _cast(draft, step, draft.dtype(step.result), "x")
    if known(draft, step.args["axis"]) == []:
        step = step.having(axis=list(range(len(draft.dims(step.operand("x"))))), reduce_all=True)
    spell(draft, step)


@_rule("linear_v2")
def _linear(draft: Draft, step: Step) -> None:
    product = draft.like(step.result)
    factors = {"x": step.args["x"], "y": step.args["weight"]}
    matmul = Step("matmul", factors, ((product,),))
    spell(draft, matmul.having(transpose_y=step.args["transpose_weight"]))
    _arithmetic(draft, Step("add", {"x": operand(product), "y": step.args["bias"]}, step.results))


@_rule("batch_norm sync_batch_norm_")
def _batch_norm(draft: Draft, step: Step) -> None:
    channels, dtype = draft.dims(step.operand("mean")), draft.dtype(step.operand("mean"))
    for parameter, neutral in (("scale", 1), ("bias", 0)):
        if step.args[parameter] is None:
            filled = draft.constant(np.full(channels, neutral), dtype)
            step = step.having(**{parameter: operand(filled)})
    spell(draft, step, is_test=True, use_global_stats=True, trainable_statistics=False)


@_rule("nearest_interp linear_interp bilinear_interp bicubic_interp trilinear_interp")
def _interpolate(draft: Draft, step: Step) -> None:
    sizes = known(draft, step.args["size_tensor"] or step.args["out_size"])
    if sizes is not None and (step.args["size_tensor"] or not _has_scale(step)):
        fixed = dict(zip(("out_w", "out_h", "out_d"), reversed(sizes), strict=False))
        step = step.having(size_tensor=None, out_size=None, scale_tensor=None, scale=[], **fixed)
    spell(draft, step)


def _has_scale(step: Step) -> bool:
    return bool(step.args["scale_tensor"] or step.args["scale"])


@_rule("shape64")
def _shape(draft: Draft, step: Step) -> None:
    sizes = draft.narrow[step.result] = draft.like(step.result, dtype="int32")
    spell(draft, step.giving(sizes))
    draft.cast(sizes, "int64", step.result)


@_rule("stack")
def _stack(draft: Draft, step: Step) -> None:
    if len(draft.dims(step.result)) == 1:
        draft.items[step.result] = step.args["x"].names
    spell(draft, step)


@_rule("slice strided_slice")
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


@_rule("set_value set_value_with_tensor")
def _set_value(draft: Draft, step: Step) -> None:
    dtype = draft.dtype(step.result)
    if step.args["value"] is None:
        values = np.reshape(np.array(step.attrs["values"], dtype), step.args["shape"] or -1)
        step = step.having(value=operand(draft.constant(values, dtype)))
    spell(draft, step, dtype=DTYPE_CODES[dtype], shape=[])


@_rule("split_with_num")
def _split_evenly(draft: Draft, step: Step) -> None:
    spell(draft, step, sections=[], num=len(step.results[0]))


@_rule("unstack")
def _unstack(draft: Draft, step: Step) -> None:
    spell(draft, step, num=len(step.results[0]))


@_rule("full full_with_tensor")
def _full(draft: Draft, step: Step) -> None:
    dtype = draft.dtype(step.result)
    value = known(draft, step.args["tensor"] or step.args["value"])
    if value is None:
        spell(draft, _cast(draft, step, dtype, "tensor"), value=0)
        return
    # The text keeps the digits that the float32 attribute drops.
    number = float(value[0]) if "float" in dtype else int(value[0])
    step = step.having(tensor=None, value=None, str_value=repr(number))
    spell(draft, step, value=number)


@_rule("full_like")
def _full_like(draft: Draft, step: Step) -> None:
    spell(draft, step.having(dtype=draft.dtype(step.result)))


@_rule("arange")
def _arange(draft: Draft, step: Step) -> None:
    spell(draft, _cast(draft, step, draft.dtype(step.result), "start", "end", "step"))


@_rule("masked_fill")
def _masked_fill(draft: Draft, step: Step) -> None:
    """2.x has no such operator, and its `where` does not broadcast."""
    dtype, x = draft.dtype(step.result), step.operand("x")
    zeros = draft.like(x)
    spell(draft, Step("full_like", {"x": operand(x), "value": 0, "dtype": dtype}, ((zeros,),)))
    mask = _sum(draft, step.result, zeros, step.operand("mask"))
    condition = draft.cast(mask, "bool")
    blank = draft.like(step.result)
    spell(draft, Step("full_like", {"x": operand(mask), "value": 0, "dtype": dtype}, ((blank,),)))
    filling, kept = (_sum(draft, step.result, blank, y) for y in (step.operand("value"), x))
    choices = {"condition": operand(condition), "x": operand(filling), "y": operand(kept)}
    spell(draft, replace(step, name="where", args=choices))


def _sum(draft: Draft, like: str, x: str, y: str) -> str:
    total = draft.like(like)
    _arithmetic(draft, Step("add", {"x": operand(x), "y": operand(y)}, ((total,),)))
    return total
