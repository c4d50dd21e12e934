"""The loaded model behind a predictor and its clones."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from oarlock.converters.opening import open_session
from oarlock.converters.optimiser import PLAIN
from oarlock.core.errors import InputError, OarlockError, UnsupportedError
from oarlock.core.finding import Finding
from oarlock.core.model import Model
from oarlock.core.settings import Settings
from oarlock.core.tensor import Array, Tensors
from oarlock.engine.catalogue import RUNTIMES
from oarlock.engine.effective import ignored_setting
from oarlock.engine.session import Session
from oarlock.engine.shapes import covering, with_shapes
from oarlock.engine.tracing import Tracer, every_tensor
from oarlock.inference.config import Choices


class SharedModel:
    """Paddle ignores declared sizes, so the model is translated again for inputs that do too."""

    def __init__(self, choices: Choices) -> None:
        self.model = choices.read_model()
        self.notes: list[Finding] = []
        self._choices = choices
        self._resizing = threading.Lock()
        self._has_run = False
        self._for_hooks: Session | None = None
        self.session = self._first_session()
        for finding in () if choices.is_quiet else [*self.notes, *self.session.findings]:
            if finding.status == "warn" and finding.code != "settings.ignored":
                warnings.warn(finding.message, RuntimeWarning, stacklevel=3)

    def run(self, inputs: Tensors) -> Tensors:
        try:
            outputs = self.session.outputs_for(inputs)
        except InputError as refusal:
            if refusal.code != "input.shape":
                raise
            outputs = self._run_resized(inputs, refusal)
        self._has_run = True
        return outputs

    def inner_tensors(self, inputs: Tensors) -> Iterator[tuple[str, str, Array]]:
        """From a second run, on a graph that has not been rewritten and so keeps them all."""
        session = self._for_hooks
        if session is None or session.model != self.session.model:
            model, settings = self.session.model, self.session.settings
            session = self._for_hooks = open_session(model, settings, compare=False, variant=PLAIN)
            # The tracer starts a worker of its own.
            session.close()
        with closing(Tracer(session, inputs)) as tracer:
            for name, array in every_tensor(tracer):
                yield tracer.steps[name].operator, name, array

    def _first_session(self) -> Session:
        asked = self._choices.settings.runtime
        if asked != "auto" or not self.model.is_paddle or self.model.bundle:
            return self._open(self.model, asked)
        try:
            return self._open(self.model, "onnxruntime")
        except UnsupportedError as error:
            if RUNTIMES["paddle"].obstacle() is not None:
                raise
            message = f"Paddle runs this model, as {error.message}"
            self.notes.append(Finding("runtime.not_translated", "warn", message))
            return self._open(self.model, "paddle")

    def _open(self, model: Model, runtime: str, sample: Tensors | None = None) -> Session:
        settings = self._settings(runtime)
        return open_session(model, settings, sample, isolate=self._choices.isolate)

    def _settings(self, runtime: str) -> Settings:
        asked = replace(self._choices.settings, runtime=runtime)
        if self.model.bundle is not None:
            # What was measured for the bundle outranks switches that were written for Paddle.
            recorded = self.model.bundle.settings
            threads = asked.threads or recorded.threads
            return replace(recorded, runtime=runtime, threads=threads, instances=1)
        if runtime != "paddle" and asked.ir_optim is False:
            # Programs turn it off to avoid faults in Paddle's passes, not to be slow.
            note = ignored_setting("switch_ir_optim(False)", "it steers Paddle's own passes")
            self.notes += [note] * (note not in self.notes)
            asked = replace(asked, ir_optim=None)
        return replace(asked, threads=asked.threads or 1)

    def _run_resized(self, inputs: Tensors, refusal: InputError) -> Tensors:
        """The new session replaces the old one only once it has run."""
        with self._resizing:
            current = self.session.model
            try:
                exact = with_shapes(current, _sizes_for(current, inputs))
                # Fixed sizes run faster, so an axis is opened only once it has had two.
                wanted = covering(current, exact) if self._has_run else exact
                if wanted.inputs == current.inputs:
                    return self.session.outputs_for(inputs)
                session = self._open(wanted, self.session.settings.runtime, inputs)
                outputs = session.outputs_for(inputs)
            except OarlockError as error:
                message = f"{refusal.message}, and at that size {error.message}"
                raise InputError(refusal.code, message, "resize the input") from error
            self.session, self._has_run = session, True
            return outputs


def _sizes_for(model: Model, inputs: Tensors) -> dict[str, list[int]]:
    """The inputs' own sizes, on the axes that are not dynamic already."""
    sizes = {}
    for spec in model.inputs:
        given = inputs.arrays[spec.name].shape
        if spec.shape is not None and len(given) == len(spec.shape):
            pairs = zip(spec.shape, given, strict=True)
            sizes[spec.name] = [-1 if declared < 0 else size for declared, size in pairs]
    return sizes
