"""Does a result depend on its neighbours in a batch, or on the runs before it?"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from oarlock.checks.compare import Comparison, compare_outputs
from oarlock.checks.detections import find_detections
from oarlock.checks.tolerance import Tolerance
from oarlock.core.errors import ExecutionError
from oarlock.core.finding import Finding
from oarlock.core.model import Model
from oarlock.core.tensor import Tensors, format_shape
from oarlock.engine.batching import batched_inputs, join_inputs, join_lod
from oarlock.formats.output_roles import Role

Runner = Callable[[Tensors], Tensors]

# The same sums in another order, as threads may take them, differ by about this much.
_REPEAT_TOLERANCE = Tolerance(rtol={"": 1e-5})
_BATCH = "batch.consistent"
_ONE_AT_A_TIME = "run one sample at a time, or look for an operator that mixes samples, such as batch norm in training mode"


def check_batching(
    run: Runner,
    model: Model,
    roles: Mapping[str, Role],
    pair: Sequence[Tensors],
    tolerance: Tolerance,
) -> Finding:
    """`pair` is two different single samples that can be joined."""
    if not batched_inputs(model.inputs):
        return Finding(_BATCH, "skip", "batching was not checked: the batch size is fixed")
    if len(pair) < 2:
        return Finding(
            _BATCH,
            "skip",
            "batching was not checked: there is no second sample",
            "give two with --data",
        )
    first, second = (run(sample) for sample in pair)
    try:
        together = run(join_inputs(model.inputs, pair))
    except ExecutionError as error:
        message = f"the model declares a dynamic batch, but with two samples {error.message}"
        return Finding(
            _BATCH, "fail", message, "run one sample at a time, or export it with a dynamic batch"
        )

    expected, comparisons = Tensors({}), []
    detections = find_detections(together.arrays, model.operators)
    for spec in model.outputs:
        name = spec.name
        parts, whole = (first.arrays[name], second.arrays[name]), together.arrays[name]
        # NMS numbers its boxes through the whole batch.
        is_box_index = (
            detections
            and whole.dtype.kind == "i"
            and whole.shape == (len(together.arrays[detections]), 1)
        )
        if roles[name].is_constant or is_box_index:
            continue
        if (axis := _joining_axis(parts[0].shape, parts[1].shape, whole.shape)) is not None:
            expected.arrays[name] = np.concatenate(parts, axis)
            if name in first.lod and name in second.lod:
                expected.lod[name] = join_lod([first.lod[name], second.lod[name]])
        elif (
            not detections
            and whole.ndim
            and whole.shape == parts[0].shape
            and whole.shape[0] == 1
            and whole.size > 1
        ):
            comparisons.append(
                Comparison(
                    name, "fail", f"its shape stays {format_shape(whole.shape)} for two samples"
                )
            )
    comparisons += compare_outputs(together, expected, model.operators, tolerance)
    return _verdict(_BATCH, comparisons, "two samples together", "the two alone", _ONE_AT_A_TIME)


def _joining_axis(first: Sequence[int], second: Sequence[int], whole: Sequence[int]) -> int | None:
    if len(first) == len(second) == len(whole):
        for axis in range(len(whole)):
            sizes = enumerate(zip(first, second, whole, strict=True))
            if all(a + b == c if at == axis else a == b == c for at, (a, b, c) in sizes):
                return axis
    return None


def check_repeat(code: str, again: Tensors, first: Tensors, model: Model, subject: str) -> Finding:
    comparisons = compare_outputs(again, first, model.operators, _REPEAT_TOLERANCE)
    fix = (
        "look for a random operator or dropout left in training mode; with Paddle, try --no-onednn"
    )
    return _verdict(code, comparisons, subject, "its first run", fix)


def _verdict(
    code: str, comparisons: Sequence[Comparison], subject: str, reference: str, fix: str
) -> Finding:
    for status, verb in (("fail", "differs from"), ("warn", "nearly equals")):
        if found := next((each for each in comparisons if each.status == status), None):
            summary = found.summary.partition("\n  it would pass")[0]
            message = (
                f"the result of {subject} {verb} that of {reference}\n  {found.name}: {summary}"
            )
            return Finding(code, found.status, message, fix if status == "fail" else None)
    if any(each.status == "pass" for each in comparisons):
        return Finding(code, "pass", f"the result of {subject} equals that of {reference}")
    reason = comparisons[0].summary if comparisons else "no output has a part for each sample"
    return Finding(
        code,
        "skip",
        f"the result of {subject} was not checked: {reason}",
        "give a real input with -i",
    )
