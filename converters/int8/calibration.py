"""What the calibration samples show: each tensor's range, and each layer's cost and sensitivity."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from oarlock.converters.int8.graph import FloatGraph, Layer
from oarlock.converters.int8.runner import Runner
from oarlock.core.errors import InputError
from oarlock.core.tensor import Array, Tensors

_RANKING_SAMPLES = 8
_RANKING_SECONDS = 20.0


@dataclass(frozen=True)
class Calibration:
    ranges: Mapping[str, tuple[float, float]]
    # Each layer's share of the multiplications in all of them.
    shares: Mapping[str, float]


def calibrate(graph: FloatGraph, runner: Runner, samples: Sequence[Tensors]) -> Calibration:
    tensors = graph.activations(graph.int8_nodes(graph.layers))
    tensors = list(dict.fromkeys([*tensors, *(layer.output for layer in graph.layers)]))
    probes = [
        helper.make_node(op_type, [name], [f"{name}/{op_type}"], **attrs)
        for name in tensors
        for op_type, attrs in _PROBES.items()
    ]
    runner.load(graph.save_variant([*graph.nodes, *probes], (each.output[0] for each in probes)))
    seen = [runner.run(sample) for sample in samples]

    def readings(name: str, op_type: str) -> Array:
        return np.array([each[f"{name}/{op_type}"] for each in seen if each[f"{name}/Size"]])

    ranges = {}
    for name in tensors:
        lows, highs = readings(name, "ReduceMin"), readings(name, "ReduceMax")
        if not np.isfinite([lows, highs]).all():
            raise InputError(
                "quantize.not_finite",
                f"the tensor {name} holds NaN or infinity on the calibration samples",
                "check the samples and their preprocessing with `oarlock verify --data`",
            )
        ranges[name] = (-_reach(-lows), _reach(highs))
    costs = {
        layer.name: float(readings(layer.output, "Size").sum())
        * (layer.weight.size / layer.weight.shape[layer.channel_axis])
        for layer in graph.layers
    }
    total = sum(costs.values()) or 1
    return Calibration(ranges, {name: cost / total for name, cost in costs.items()})


_PROBES: Mapping[str, dict[str, Any]] = {
    "ReduceMin": {"keepdims": 0},
    "ReduceMax": {"keepdims": 0},
    "Size": {},
}


def _reach(peaks: Array) -> float:
    return max(float(np.quantile(peaks, 1)), 0.0) if len(peaks) else 0.0


def sensitivities(
    graph: FloatGraph,
    runner: Runner,
    samples: Sequence[Tensors],
    calibration: Calibration,
    watched: Sequence[str],
    progress: Callable[[str, int, int], None],
) -> dict[str, float]:
    """The relative squared error of the `watched` tensors when one layer alone is rounded."""
    runner.load(graph.save_variant(graph.nodes, watched))
    seconds = min(_RANKING_SECONDS, runner.seconds_left() / 4) / len(graph.layers)
    expected, start = [], time.monotonic()
    for sample in samples[:_RANKING_SAMPLES]:
        expected.append(runner.run(sample))
        if time.monotonic() - start > seconds:
            break
    errors = {}
    for done, layer in enumerate(graph.layers):
        progress("ranking the layers by sensitivity", done, len(graph.layers))
        nodes, constants = _with_rounded(graph, layer, calibration)
        runner.load(graph.save_variant(nodes, watched, constants))
        actual = [runner.run(sample) for sample in samples[: len(expected)]]
        errors[layer.name] = sum(_relative_error(actual, expected, name) for name in watched)
    return errors


def _with_rounded(
    graph: FloatGraph, layer: Layer, calibration: Calibration
) -> tuple[list[Any], list[Any]]:
    """The nodes and extra constants of a float graph that rounds as `layer` would in int8."""
    weight = f"{layer.weight_name}/rounded"
    constants = [numpy_helper.from_array(layer.rounded_weight(), weight)]

    def rounding(name: str, source: str, target: str) -> list[Any]:
        low, high = calibration.ranges[name]
        step = (high - low) / 255 or 1
        scale, zero, codes = (f"{name}/{part}" for part in ("scale", "zero", "codes"))
        constants.append(helper.make_tensor(scale, TensorProto.FLOAT, [], [step]))
        constants.append(helper.make_tensor(zero, TensorProto.UINT8, [], [round(-low / step)]))
        return [
            helper.make_node("QuantizeLinear", [source, scale, zero], [codes]),
            helper.make_node("DequantizeLinear", [codes, scale, zero], [target]),
        ]

    rounded_input, exact_output = f"{layer.input}/rounded", f"{layer.output}/exact"
    nodes = []
    for original in graph.nodes:
        node = type(original)()
        node.CopyFrom(original)
        if node.name == layer.name:
            nodes += rounding(layer.input, layer.input, rounded_input)
            node.input[:2] = [rounded_input, weight]
        nodes.append(node)
        if layer.op_type == "Conv" and node.output[0] == layer.output:
            node.output[0] = exact_output
            nodes += rounding(layer.output, exact_output, layer.output)
    return nodes, constants


def _relative_error(
    actual: Sequence[Mapping[str, Array]], expected: Sequence[Mapping[str, Array]], name: str
) -> float:
    ours, theirs = (
        np.concatenate([each[name].ravel() for each in side]).astype("float64")
        for side in (actual, expected)
    )
    if ours.shape != theirs.shape:
        return 1.0
    spread = theirs.var() if theirs.size else 0
    return float(np.nan_to_num(np.mean((ours - theirs) ** 2) / spread, nan=1)) if spread else 0.0
