"""Check and time one cell, in processes of its own."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

from oarlock.checks.compare import compare_outputs
from oarlock.checks.tolerance import Tolerance, is_reduced_precision
from oarlock.converters.opening import open_session
from oarlock.converters.routes import choose_route
from oarlock.core.errors import OarlockError
from oarlock.core.finding import Finding
from oarlock.core.measurement import Measurement
from oarlock.core.model import Model
from oarlock.core.settings import Settings
from oarlock.core.tensor import Tensors
from oarlock.engine.effective import plainest_settings
from oarlock.engine.session import Session
from oarlock.workflows.bench.results import Cell

_WARM_UP_SHARE = 0.25
_WARM_UP_RUNS = 2


def reference_outputs(
    model: Model, batches: Mapping[int, Tensors], timeout: float
) -> tuple[dict[int, Tensors], list[Finding]]:
    """The outputs of the model's own runtime at its plainest, for each batch that it can run."""
    outputs: dict[int, Tensors] = {}
    findings = []
    try:
        route = choose_route(model, "auto")
        with open_session(model, plainest_settings(model, route.runtime.name, timeout)) as session:
            findings += session.findings
            for size, inputs in sorted(batches.items()):
                outputs[size] = session.infer(inputs.arrays, inputs.lod).outputs
    except OarlockError as error:
        sizes = ", ".join(str(size) for size in batches if size not in outputs)
        message = (
            f"results at batch {sizes} were not checked, as the reference failed: {error.message}"
        )
        findings.append(Finding("bench.parity", "skip", message, error.fix))
    return outputs, findings


def measure_cell(
    model: Model,
    settings: Settings,
    batch: int,
    inputs: Tensors,
    expected: Tensors | None,
    seconds: float,
) -> tuple[Cell, list[Finding]]:
    try:
        # Sessions close first, which frees the pool's threads after an error or Ctrl-C.
        with ThreadPoolExecutor(settings.instances) as pool, ExitStack() as stack:
            sessions = [
                stack.enter_context(open_session(model, settings, compare=False))
                for _ in range(settings.instances)
            ]

            def time_all(duration: float, min_runs: int) -> list[Measurement]:
                def time_one(session: Session) -> Measurement:
                    return session.measure(
                        inputs.arrays, inputs.lod, seconds=duration, min_runs=min_runs
                    )

                return list(pool.map(time_one, sessions))

            # Before and after timing: some faults show only on the first run, others never on it.
            reason, findings = _disagreement(sessions, inputs, expected)
            if reason is None:
                time_all(seconds * _WARM_UP_SHARE, _WARM_UP_RUNS)
                parts = time_all(seconds, 5)
                reason, _ = _disagreement(sessions, inputs, expected)
    except OarlockError as error:
        return Cell(settings, batch, "failed", reason=error.message, error=error), []
    settings, findings = sessions[0].settings, [*sessions[0].findings, *findings]
    if reason is not None:
        return Cell(settings, batch, "wrong", reason=reason), findings
    together = replace(
        parts[0],
        latencies_ms=tuple(part.latencies_ms[0] for part in parts),
        peak_rss_bytes=sum(part.peak_rss_bytes for part in parts),
        cpu_seconds=sum(part.cpu_seconds for part in parts),
    )
    return Cell(settings, batch, "ok", together), findings


def _disagreement(
    sessions: Iterable[Session], inputs: Tensors, expected: Tensors | None
) -> tuple[str | None, list[Finding]]:
    findings = []
    for session in sessions:
        actual = session.infer(inputs.arrays, inputs.lod).outputs
        if expected is None:
            continue
        tolerance = Tolerance(
            reduced_precision=is_reduced_precision(session.model, session.settings)
        )
        comparisons = compare_outputs(actual, expected, session.model.operators, tolerance)
        if wrong := next((each for each in comparisons if each.status == "fail"), None):
            return f"{wrong.name}: {wrong.summary}", []
        if all(each.status == "skip" for each in comparisons):
            message = f"results could not be checked: {comparisons[0].summary}"
            findings = [Finding("bench.parity", "skip", message, "give a real input with -i")]
    return None, findings
