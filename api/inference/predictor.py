"""`Predictor` and `PredictorPool`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from oarlock.core.errors import InputError, UsageError
from oarlock.core.finding import Finding
from oarlock.core.settings import Settings
from oarlock.core.tensor import Tensors
from oarlock.core.text import count_of, did_you_mean
from oarlock.inference.config import Config
from oarlock.inference.shared_model import SharedModel
from oarlock.inference.tensor import Tensor, Value

Hook = Callable[[str, str, Value], object]


class Predictor:
    """Its handles serve one thread at a time; give each thread a `clone()`."""

    def __init__(self, shared: SharedModel) -> None:
        self._shared = shared
        self._inputs = {spec.name: Tensor(spec) for spec in shared.model.inputs}
        self._outputs = {spec.name: Tensor(spec) for spec in shared.model.outputs}
        self._hooks: list[Hook] = []

    @property
    def settings(self) -> Settings:
        """Not in Paddle: the settings that took effect."""
        return self._shared.session.settings

    @property
    def findings(self) -> list[Finding]:
        """Not in Paddle: how the model was loaded, and which switches had no effect."""
        return [*self._shared.notes, *self._shared.session.findings]

    def get_input_names(self) -> list[str]:
        return list(self._inputs)

    def get_output_names(self) -> list[str]:
        return list(self._outputs)

    def get_input_handle(self, name: str) -> Tensor:
        return _handle(self._inputs, name, "input")

    def get_output_handle(self, name: str) -> Tensor:
        return _handle(self._outputs, name, "output")

    def run(self, inputs: Sequence[Any] | None = None) -> list[Value] | None:
        """With a list, in the order of `get_input_names()`, it returns the outputs as a list."""
        if inputs is not None:
            self._feed(inputs)
        handles = self._inputs.items()
        given = Tensors(
            {name: each.array for name, each in handles if each.array is not None},
            {name: each.levels for name, each in handles if each.levels and each.spec.lod_level},
        )
        # A failed run must not leave the last one's results to be read as its own.
        for handle in self._outputs.values():
            handle.array = None
        outputs = self._shared.run(given)
        for name, handle in self._outputs.items():
            handle.array, handle.levels = outputs.arrays[name], outputs.lod.get(name, ())
        if self._hooks:
            for operator, name, array in self._shared.inner_tensors(given):
                for hook in self._hooks:
                    hook(operator, name, array.view(Value))
        if inputs is None:
            return None
        return [handle.copy_to_cpu().view(Value) for handle in self._outputs.values()]

    def clone(self) -> "Predictor":
        """Shares the loaded model, which lives for as long as any of them does."""
        return Predictor(self._shared)

    def register_output_hook(self, hook: Hook) -> None:
        """After each run it is called with every operator's type, tensor name and tensor."""
        self._hooks.append(hook)

    def clear_intermediate_tensor(self) -> None:
        """The runtimes keep no inner tensor between runs, so there is nothing to clear."""

    def try_shrink_memory(self) -> int:
        """Give the runtime's spare memory back to the system. Returns the bytes freed."""
        return self._shared.session.shrink_memory()

    def _feed(self, inputs: Sequence[Any]) -> None:
        if len(inputs) != len(self._inputs):
            raise InputError(
                "input.missing" if len(inputs) < len(self._inputs) else "input.unknown",
                f"the model has {count_of(len(self._inputs), 'input')}, and run() got "
                f"{len(inputs)}",
                f"give them in this order: {', '.join(self._inputs)}",
            )
        for handle, value in zip(self._inputs.values(), inputs, strict=True):
            handle.share_external_data(value)


class PredictorPool:
    def __init__(self, config: Config, size: int = 1) -> None:
        if size < 1:
            raise UsageError("settings.invalid", f"a pool cannot hold {size}", "give 1 or more")
        first = create_predictor(config)
        self._predictors = [first, *(first.clone() for _ in range(size - 1))]

    def retrieve(self, index: int) -> Predictor:
        if not 0 <= index < len(self._predictors):
            message = f"the pool has no predictor {index}"
            raise UsageError("settings.invalid", message, f"use 0 to {len(self._predictors) - 1}")
        return self._predictors[index]

    # Paddle's spelling before 2.6.
    retrive = retrieve


def create_predictor(config: Config) -> Predictor:
    return Predictor(SharedModel(config.choices))


def _handle(handles: Mapping[str, Tensor], name: str, kind: str) -> Tensor:
    if name not in handles:
        raise InputError(
            "input.unknown",
            f"the model has no {kind} {name!r}{did_you_mean(name, handles)}",
            f"use one of: {', '.join(handles)}",
        )
    return handles[name]
