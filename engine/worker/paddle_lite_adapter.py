"""Paddle Lite."""

from typing import Any

import numpy as np
from paddlelite import lite

from .adapter import RefusalError


class PaddleLiteAdapter:
    def __init__(self, predictor: Any, inputs: list[str], outputs: list[str]) -> None:
        self.effective: dict[str, Any] = {}
        self._predictor = predictor
        self._inputs = {name: predictor.get_input(at) for at, name in enumerate(inputs)}
        self._outputs = outputs

    def run(self, inputs: dict[str, Any], lod: dict[str, Any]) -> dict[str, Any]:
        for name, tensor in self._inputs.items():
            if inputs[name].dtype == np.float64:
                raise RefusalError(
                    "input.dtype",
                    f"{name} is float64, which Paddle Lite would misread as float32",
                    "save array.astype('float32')",
                )
            tensor.from_numpy(inputs[name])
            if name in lod:
                tensor.set_lod([list(level) for level in lod[name]])
        self._predictor.run()
        return {name: self._fetch(at) for at, name in enumerate(self._outputs)}

    def _fetch(self, at: int) -> Any:
        # A view, which the next run overwrites.
        return self._predictor.get_output(at).numpy().copy()

    def output_lod(self) -> dict[str, Any]:
        lod = {name: self._predictor.get_output(at).lod() for at, name in enumerate(self._outputs)}
        return {name: levels for name, levels in lod.items() if levels}


def load(graph: str, inputs: list[str], outputs: list[str]) -> PaddleLiteAdapter:
    """`inputs` and `outputs` are in the file's order. Opt renames some, so they go by position."""
    config = lite.MobileConfig()
    config.set_model_from_file(graph)
    return PaddleLiteAdapter(lite.create_paddle_predictor(config), inputs, outputs)
