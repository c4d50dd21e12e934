"""Load a `.pdparams` checkpoint into a layer, refusing one that does not fit it."""

import pickle
from pathlib import Path
from typing import Any

import paddle

from .adapter import RefusalError

# All that a checkpoint of plain arrays refers to.
_ARRAY_BUILDERS = {
    "_codecs": ("encode",),
    "__builtin__": ("tuple", "bytes"),
    "builtins": ("tuple", "bytes"),
    "collections": ("OrderedDict",),
    "numpy": ("dtype", "ndarray"),
    "numpy.core.multiarray": ("_reconstruct", "scalar"),
    "numpy._core.multiarray": ("_reconstruct", "scalar"),
    "numpy.core.numeric": ("_frombuffer",),
    "numpy._core.numeric": ("_frombuffer",),
}
_WRAPPER_KEYS = ("state_dict", "model", "model_state_dict")
_SHOWN = 8


class _ArraysOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name not in _ARRAY_BUILDERS.get(module, ()):
            raise pickle.UnpicklingError(f"it would run {module}.{name}")
        return super().find_class(module, name)


def load_checkpoint(layer: Any, file: str) -> None:
    state = _read(file)
    wanted = {name: list(tensor.shape) for name, tensor in layer.state_dict().items()}
    # Training scripts often save the weights beside the optimiser's state.
    for key in _WRAPPER_KEYS:
        if isinstance(state.get(key), dict):
            state = state[key]
    given = {name: list(getattr(tensor, "shape", ())) for name, tensor in state.items()}
    problems = [f"{name}: missing from the file" for name in wanted if name not in given]
    problems += [f"{name}: not in the layer" for name in given if name not in wanted]
    problems += [
        f"{name}: the layer has {shape}, the file {given[name]}"
        for name, shape in wanted.items()
        if name in given and (given[name] or [1]) != (shape or [1])
    ]
    if problems:
        more = [f"and {len(problems) - _SHOWN} more"] if len(problems) > _SHOWN else []
        details = "".join(f"\n  {line}" for line in problems[:_SHOWN] + more)
        raise RefusalError(
            "weights.mismatch",
            f"{file} does not fit the layer{details}",
            "build the layer with the arguments that it was trained with, or give its own weights",
        )
    for name, tensor in layer.state_dict().items():
        tensor.set_value(paddle.to_tensor(state[name]).astype(tensor.dtype).reshape(tensor.shape))


def _read(file: str) -> dict[str, Any]:
    try:
        # A checkpoint is a pickle. This pass proves that loading it runs no code.
        with Path(file).open("rb") as stream:
            if not isinstance(_ArraysOnly(stream, encoding="latin1").load(), dict):
                raise ValueError("it holds no dictionary")
        return dict(paddle.load(file))
    except Exception as error:
        raise RefusalError(
            "weights.invalid",
            f"{file} is not a checkpoint of plain arrays: {error}",
            "give the .pdparams written by paddle.save(layer.state_dict(), …)",
        ) from error
