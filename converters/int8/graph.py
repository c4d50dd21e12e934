"""The float graph that is to be quantised: its layers, and what joins them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from oarlock.converters.int8.runner import Runner
from oarlock.core.errors import UnsupportedError
from oarlock.core.model import Model
from oarlock.core.tensor import Array
from oarlock.formats.limits import MAX_ONNX_BYTES
from oarlock.formats.onnx_edit import declare_shapes
from oarlock.formats.onnx_model import default_opset, subgraphs

# The first with a scale for each channel.
_MIN_OPSET = 13
_ACTIVATIONS = ("Relu", "Clip")
# Cheap operators that stay in int8 between layers, where leaving it would cost more than they do.
_JOINS = ("Add", "Concat")
_PASSAGES = ("MaxPool", "AveragePool", "GlobalAveragePool", "Flatten", "Reshape", "Transpose")


@dataclass(frozen=True)
class Layer:
    """A convolution or matrix product with constant weights."""

    name: str
    op_type: str
    input: str
    # After its ReLU, where it has one.
    output: str
    weight_name: str
    weight: Array
    channel_axis: int
    is_depthwise: bool

    def rounded_weight(self) -> Array:
        """As the quantiser will round it. Depthwise kernels widen first, so cannot overflow."""
        others = tuple(axis for axis in range(self.weight.ndim) if axis != self.channel_axis)
        peak = np.abs(self.weight).max(axis=others, keepdims=True)
        step = np.where(peak > 0, peak, 1) / np.float32(127 if self.is_depthwise else 64)
        rounded: Array = np.round(self.weight / step) * step
        return rounded


class FloatGraph:
    """Folded and saved in `folder`, with the weights apart so that variants of it are small."""

    def __init__(self, model: Model, runner: Runner, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "float.onnx"
        self.proto = _folded(model, runner, folder)
        self.nodes: list[Any] = list(self.proto.graph.node)
        self._constants = {each.name: each for each in self.proto.graph.initializer}
        self._readers: dict[str, list[Any]] = defaultdict(list)
        for node in self.nodes:
            for name in _reads(node):
                self._readers[name].append(node)
        self._outputs = {value.name for value in self.proto.graph.output}
        self._activation_of = {
            node.input[0]: node.output[0] for node in self.nodes if self._is_fusable(node)
        }
        self.layers = [layer for node in self.nodes if (layer := self._as_layer(node))]
        onnx.save(self.proto, self.file, save_as_external_data=True, location="float.data")

    def int8_nodes(self, layers: Collection[Layer]) -> list[Any]:
        """`layers`, their activations, and the cheap operators that lead from one to another."""
        chosen = {layer.name for layer in layers}
        fused = {layer.output for layer in layers if layer.op_type == "Conv"}
        in_float = {layer.input for layer in self.layers if layer.name not in chosen}
        is_int8 = fused | {layer.input for layer in layers}
        between = []
        for node in self.nodes:
            result = self._activated(node.output[0])
            if (
                node.op_type in (*_JOINS, *_PASSAGES)
                and is_int8.issuperset(node.input if node.op_type in _JOINS else node.input[:1])
                and result not in in_float | self._outputs
            ):
                between.append(node)
                is_int8.add(result)
        for node in reversed(between):
            result = self._activated(node.output[0])
            if any(reader.name in chosen for reader in self._readers[result]):
                chosen.add(node.name)
                fused |= {result} if node.op_type in _JOINS else set()
        return [
            node
            for node in self.nodes
            if node.name in chosen or (node.op_type in _ACTIVATIONS and node.output[0] in fused)
        ]

    def heads(self) -> list[str]:
        """The outputs of the layers that no other layer follows."""
        feeding = {layer.input for layer in self.layers}
        for node in reversed(self.nodes):
            if feeding.intersection(node.output):
                feeding.update(_reads(node))
        return [layer.output for layer in self.layers if layer.output not in feeding]

    def activations(self, nodes: Iterable[Any]) -> list[str]:
        """The float tensors that `nodes` read and write."""
        names = (
            name
            for node in nodes
            for name in (
                *(node.input if node.op_type in _JOINS else node.input[:1]),
                node.output[0],
            )
        )
        return list(dict.fromkeys(names))

    def save_variant(
        self, nodes: Sequence[Any], outputs: Iterable[str], constants: Iterable[Any] = ()
    ) -> Path:
        """The graph with other nodes and outputs, less whatever those do not need."""
        variant = onnx.ModelProto()
        variant.CopyFrom(self.proto)
        graph = variant.graph
        del graph.node[:], graph.output[:], graph.value_info[:]
        graph.output.extend(onnx.ValueInfoProto(name=name) for name in outputs)
        needed, kept = {value.name for value in graph.output}, []
        for node in reversed(nodes):
            if needed.intersection(node.output):
                kept.append(node)
                needed.update(_reads(node))
        graph.node.extend(reversed(kept))
        graph.initializer.extend(constants)
        file = self.folder / "variant.onnx"
        file.write_bytes(variant.SerializeToString())
        return file

    def _activated(self, name: str) -> str:
        return str(self._activation_of.get(name, name))

    def _is_fusable(self, node: Any) -> bool:
        """Whether the range of an int8 tensor, which always holds zero, can do this node's work."""
        if node.op_type not in _ACTIVATIONS:
            return False
        source, *bounds = node.input
        if len(self._readers[source]) != 1 or source in self._outputs:
            return False
        if len(bounds) != 2 or not all(name in self._constants for name in bounds):
            return bool(node.op_type == "Relu")
        low, high = (numpy_helper.to_array(self._constants[name]).item() for name in bounds)
        return bool(low <= 0 < high)

    def _as_layer(self, node: Any) -> Layer | None:
        if node.op_type not in ("Conv", "Gemm", "MatMul") or node.domain not in ("", "ai.onnx"):
            return None
        data, *parameters = (name for name in node.input if name)
        if data in self._constants or not all(name in self._constants for name in parameters):
            return None
        weight = numpy_helper.to_array(self._constants[parameters[0]])
        is_conv = node.op_type == "Conv"
        if weight.dtype != np.float32 or not weight.size or not (is_conv or weight.ndim == 2):
            return None
        attrs = {each.name: each.i for each in node.attribute}
        return Layer(
            name=node.name,
            op_type=node.op_type,
            input=data,
            output=self._activated(node.output[0]) if is_conv else node.output[0],
            weight_name=parameters[0],
            weight=weight,
            channel_axis=0 if is_conv or attrs.get("transB") else 1,
            is_depthwise=is_conv
            and weight.shape[1] == 1
            and attrs.get("group", 1) == len(weight) > 1,
        )


def _reads(node: Any) -> Iterator[str]:
    yield from node.input
    for attribute in node.attribute:
        if attribute.HasField("g"):
            for graph in subgraphs(attribute.g):
                yield from (name for inner in graph.node for name in inner.input)


def _folded(model: Model, runner: Runner, folder: Path) -> Any:
    if sum(weight.nbytes for weight in model.weights) > 0.9 * MAX_ONNX_BYTES:
        raise UnsupportedError(
            "quantize.unsupported", "a model near 2 GB or over cannot be quantised", "try bf16"
        )
    source = onnx.load(model.graph_file, format="protobuf")
    declare_shapes(source.graph, (spec for spec in model.inputs if spec.name in model.reshaped))
    _freeze_weights(source)
    if (opset := default_opset(source)) < _MIN_OPSET:
        try:
            source = onnx.version_converter.convert_version(source, _MIN_OPSET)
        except (RuntimeError, onnx.version_converter.ConvertError) as error:
            raise UnsupportedError(
                "quantize.unsupported",
                f"the model's opset {opset} cannot be raised to {_MIN_OPSET}: {error}",
                f"export it again with opset {_MIN_OPSET} or later",
            ) from error
    before, after = folder / "source.onnx", folder / "folded.onnx"
    onnx.save(source, before)
    runner.task("fold", source=str(before), target=str(after))
    folded = onnx.load(after)
    before.unlink()
    after.unlink()
    # ONNX Runtime lists every domain it knows, and declares the sizes it has inferred.
    del folded.opset_import[:], folded.graph.output[:]
    folded.opset_import.extend(source.opset_import)
    folded.graph.output.extend(source.graph.output)
    onnx.helper.set_model_props(folded, dict(model.metadata))
    _name_nodes(folded.graph)
    _unshare_parameters(folded.graph)
    return folded


def _freeze_weights(proto: Any) -> None:
    """Old exporters list weights as inputs too, which keeps runtimes from folding them."""
    weights = {each.name for each in proto.graph.initializer}
    for value in [each for each in proto.graph.input if each.name in weights]:
        proto.graph.input.remove(value)
    proto.ir_version = max(proto.ir_version, 7)


def _name_nodes(graph: Any) -> None:
    """The quantiser chooses nodes by name, and ONNX does not require any."""
    taken = {""}
    for node in graph.node:
        if node.name in taken:
            node.name = f"{node.op_type}:{node.output[0]}"
        taken.add(node.name)


def _unshare_parameters(graph: Any) -> None:
    """Otherwise a layer left in float would get the rounded weights of its twin."""
    constants, seen = {each.name: each for each in graph.initializer}, set()
    for node in graph.node:
        if node.op_type in ("Conv", "Gemm", "MatMul"):
            for position, name in enumerate(node.input):
                if name in constants and name in seen:
                    copy = graph.initializer.add()
                    copy.CopyFrom(constants[name])
                    copy.name = node.input[position] = f"{name}:{node.name}"
                seen.add(name)
