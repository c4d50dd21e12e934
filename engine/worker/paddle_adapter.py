"""Paddle Inference."""

from typing import Any

import numpy as np
from paddle import inference

# oneDNN keeps kernels for every input shape it has seen unless its cache is bounded.
_ONEDNN_CACHED_SHAPES = 10


class PaddleAdapter:
    def __init__(self, predictor: Any) -> None:
        self.effective: dict[str, Any] = {}
        self._predictor = predictor
        self._inputs = {
            name: predictor.get_input_handle(name) for name in predictor.get_input_names()
        }
        self._output_names = predictor.get_output_names()

    def run(self, inputs: dict[str, Any], lod: dict[str, Any]) -> dict[str, Any]:
        for name, handle in self._inputs.items():
            handle.copy_from_cpu(inputs[name])
            if name in lod:
                handle.set_lod([list(level) for level in lod[name]])
        self._predictor.run()
        return {name: self._fetch(name) for name in self._output_names}

    def _fetch(self, name: str) -> Any:
        return np.asarray(self._predictor.get_output_handle(name).copy_to_cpu())

    def output_lod(self) -> dict[str, Any]:
        lod = {name: self._predictor.get_output_handle(name).lod() for name in self._output_names}
        return {name: levels for name, levels in lod.items() if levels}


def load(
    graph: str,
    weights: str | None,
    threads: int,
    onednn: bool,
    ir_optim: bool,
    memory_optim: bool,
    delete_passes: list[str],
    precision: str,
    verbose: bool,
) -> PaddleAdapter:
    """With no `weights`, `graph` is a folder that holds `__model__` and a file for each weight."""
    config = inference.Config(graph) if weights is None else inference.Config(graph, weights)
    config.disable_gpu()
    config.set_cpu_math_library_num_threads(threads)
    config.switch_ir_optim(ir_optim)
    if onednn:
        config.enable_mkldnn()
        config.set_mkldnn_cache_capacity(_ONEDNN_CACHED_SHAPES)
    else:
        config.disable_mkldnn()
    if precision == "bf16":
        config.enable_mkldnn_bfloat16()
    if memory_optim:
        config.enable_memory_optim()
    for name in delete_passes:
        config.delete_pass(name)
    if not verbose:
        config.disable_glog_info()
    # A build without oneDNN, such as Arm's, leaves it off.
    has_onednn = bool(config.mkldnn_enabled())
    adapter = PaddleAdapter(inference.create_predictor(config))
    adapter.effective["onednn"] = has_onednn
    return adapter
