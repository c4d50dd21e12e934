"""A loaded model: the one way in which every command runs anything."""

import tempfile
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import TracebackType
from typing import Any, Self, TypeVar

import numpy as np

from oarlock.core.errors import ExecutionError, UsageError
from oarlock.core.finding import Finding
from oarlock.core.measurement import Measurement
from oarlock.core.model import Model
from oarlock.core.settings import Settings
from oarlock.core.tensor import LOD_SUFFIX, Array, Tensors
from oarlock.engine.catalogue import RUNTIMES
from oarlock.engine.effective import ignored_setting, resolve_settings
from oarlock.engine.loading import load_options
from oarlock.engine.supervisor import Executor, InProcess, Worker
from oarlock.engine.validation import validate
from oarlock.engine.worker.frames import Frame
from oarlock.formats.onnx_model import lod_tensors

_T = TypeVar("_T")
_RUNNING = "running the model"


@dataclass(frozen=True)
class Result:
    outputs: Tensors
    # Timed around the runtime's own call, inside the worker.
    latency_ms: float


class Session:
    """Validates every call's inputs, then runs them. Calls from several threads take turns.

    `model` gives the signature; `converted` is what the runtime loads, where that differs.
    `settings` are those that took effect, and `findings` say how they came about.
    """

    def __init__(
        self,
        model: Model,
        settings: Settings,
        *,
        converted: Model | None = None,
        isolate: bool = True,
        findings: Iterable[Finding] = (),
    ) -> None:
        self.model = model
        self.loaded = converted or model
        self.loaded.require_weights()
        self._runtime = RUNTIMES[settings.runtime]
        self._runtime.require()
        self._asked = settings
        self._isolate = isolate
        self._offset_names = lod_tensors(self.loaded.metadata)
        self._lock = threading.RLock()
        self._executor: Executor | None = None
        self._closed = False
        self.load_ms = 0.0
        self.settings, notes = resolve_settings(model, settings)
        self.findings = [*findings, *notes]
        self._with_fallback(self._ready)

    def run(
        self, inputs: Mapping[str, Any], lod: Mapping[str, Sequence[Any]] | None = None
    ) -> dict[str, Array]:
        """Outputs by name, in the model's order. `lod` gives offsets: {"words": [0, 7, 12]}."""
        return self.infer(inputs, lod).outputs.arrays

    def infer(
        self, inputs: Mapping[str, Any], lod: Mapping[str, Sequence[Any]] | None = None
    ) -> Result:
        """Like `run`, with the outputs' LoD and the latency."""
        request = self._request("run", inputs, lod)
        reply = self._call(request, self.settings.timeout)
        available = request.tensors | reply.tensors
        arrays = {spec.name: reply.tensors[spec.name] for spec in self.model.outputs}
        levels = reply.header["lod"] | {
            name: [available[offsets].tolist()] for name, offsets in self._offset_names.items()
        }
        lod = {name: tuple(map(tuple, levels[name])) for name in arrays if name in levels}
        return Result(Tensors(arrays, lod), reply.header["latency_ms"])

    def measure(
        self,
        inputs: Mapping[str, Any],
        lod: Mapping[str, Sequence[Any]] | None = None,
        *,
        seconds: float = 1.0,
        min_runs: int = 5,
    ) -> Measurement:
        """Time back-to-back runs inside the worker. Call it once before, to warm up."""
        request = self._request("time", inputs, lod, seconds=seconds, min_runs=min_runs)
        reply = self._call(request, seconds + self.settings.timeout)
        return Measurement(
            self.settings,
            (reply.tensors["latencies_ms"],),
            self.load_ms,
            reply.header["peak_rss_bytes"],
            reply.header["cpu_seconds"],
        )

    def memory_bytes(self) -> int:
        """The resident memory of the process that holds the model."""
        reply = self._call(Frame({"request": "memory"}, {}), self.settings.timeout)
        return int(reply.header["rss_bytes"])

    def close(self) -> None:
        """Ends the worker at once, even while another thread is waiting for it."""
        self._closed = True
        if self._executor is not None:
            self._executor.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.close()

    def _request(
        self,
        name: str,
        inputs: Mapping[str, Any],
        lod: Mapping[str, Sequence[Any]] | None,
        **options: Any,
    ) -> Frame:
        valid, notes = validate(self.model.inputs, inputs, lod or {})
        self.findings += [note for note in notes if note not in self.findings]
        if self.loaded.is_paddle:
            return Frame({"request": name, "lod": valid.lod, **options}, valid.arrays)
        offsets = {
            key + LOD_SUFFIX: np.array(levels[-1], "int64") for key, levels in valid.lod.items()
        }
        return Frame({"request": name, "lod": {}, **options}, valid.arrays | offsets)

    def _call(self, request: Frame, timeout: float) -> Frame:
        with self._lock:
            return self._with_fallback(lambda: self._ready().call(request, _RUNNING, timeout))

    def _ready(self) -> Executor:
        """The executor, started afresh if the last one crashed."""
        if self._closed:
            raise UsageError("session.closed", "the session is closed", "load the model again")
        if self._executor is not None and self._executor.alive:
            return self._executor
        title = self._runtime.title
        executor: Executor = Worker(title) if self._isolate else InProcess(title)
        try:
            with tempfile.TemporaryDirectory(prefix="oarlock-") as scratch:
                options = load_options(self.loaded, self.settings, Path(scratch))
                request = Frame(
                    {"request": "load", "runtime": self.settings.runtime, **options}, {}
                )
                reply = executor.call(request, "starting", self.settings.timeout)
        except BaseException:
            executor.close()
            raise
        self._executor, self.load_ms = executor, reply.header["load_ms"]
        self._adopt(reply.header["effective"])
        return executor

    def _adopt(self, effective: dict[str, Any]) -> None:
        for name, value in effective.items():
            if value != getattr(self.settings, name) and getattr(self._asked, name) is not None:
                reason = f"{self._runtime.title} uses {value} on this host"
                self.findings.append(ignored_setting(f"--{name}", reason))
        self.settings = replace(self.settings, **effective)

    def _with_fallback(self, action: Callable[[], _T]) -> _T:
        """Unless oneDNN was asked for by name, what fails with it is tried again without."""
        try:
            return action()
        except ExecutionError as error:
            is_our_choice = self._asked.onednn is None and self.settings.onednn
            if not is_our_choice or error.code == "runtime.timeout" or self._closed:
                raise
            first_error, with_onednn = error, self.settings
        self._switch(replace(with_onednn, onednn=False, precision="fp32"))
        try:
            result = action()
        except ExecutionError:
            # oneDNN was not to blame, so later calls should keep its speed.
            self._switch(with_onednn)
            raise
        headline, _, details = first_error.message.partition("\n")
        self.findings.append(
            Finding(
                "runtime.onednn_fallback",
                "warn",
                f"the model ran without oneDNN, as with it {headline}\n{details}".rstrip(),
                "add --no-onednn to skip the failed attempt, or use --runtime onnxruntime",
            )
        )
        return result

    def _switch(self, settings: Settings) -> None:
        if self._executor is not None:
            self._executor.close()
        self._executor, self.settings = None, settings
