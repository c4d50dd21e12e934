"""`check`: can this host run the runtimes, a binary, an SDK or a model?

Nothing here imports numpy until a throwaway process has shown that it can be imported.
"""

import os
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Unpack

from oarlock.checks.host import Host, check_host, describe_host
from oarlock.checks.libraries import SdkCheck, check_binary, check_runtime_libraries, check_sdk
from oarlock.core.errors import ExecutionError, OarlockError, UnsupportedError, UsageError
from oarlock.core.finding import Finding, Report
from oarlock.core.settings import Settings
from oarlock.engine.catalogue import RUNTIMES, Runtime, find_runtime
from oarlock.workflows.config import build_settings
from oarlock.workflows.options import (
    InputSources,
    PathLike,
    Progress,
    RunOptions,
    no_progress,
    require_known,
)

_IMPORT_SECONDS = 120


@dataclass(frozen=True)
class RuntimeState:
    name: str
    version: str | None
    # "pass", "fail", "absent", or "unchecked" where another runtime was asked for.
    status: str

    def to_dict(self) -> dict[str, Any]:
        installed = self.version is not None
        return {
            "name": self.name,
            "installed": installed,
            "version": self.version,
            "status": self.status,
        }


@dataclass(frozen=True, kw_only=True)
class CheckReport(Report):
    command = "check"
    host: Host
    runtimes: tuple[RuntimeState, ...]
    sdk: SdkCheck | None

    def payload(self) -> dict[str, Any]:
        fields = {
            "host": self.host.to_dict(),
            "runtimes": [each.to_dict() for each in self.runtimes],
        }
        if self.sdk is not None:
            fields["sdk"] = {"export_line": self.sdk.export_line, "link_line": self.sdk.link_line}
        return fields


def check(
    model: PathLike | None = None,
    inputs: InputSources = None,
    *,
    instances: int = 1,
    sdk: PathLike | None = None,
    binary: PathLike | None = None,
    progress: Progress = no_progress,
    **options: Unpack[RunOptions],
) -> CheckReport:
    """Check the CPU, limits and libraries, then run a tiny model, and `model`, on each runtime."""
    require_known(options, RunOptions)
    settings = replace(build_settings(options), instances=instances)
    is_named = settings.runtime != "auto"
    wanted = [find_runtime(settings.runtime)] if is_named else list(RUNTIMES.values())
    installed = [runtime for runtime in wanted if runtime.version() is not None]

    findings = check_host(installed, instances, settings.threads)
    sdk_check = _check_sdk(sdk, findings)
    if binary is not None:
        findings += check_binary(Path(binary), sdk_check.library_folders if sdk_check else ())
    if not installed:
        fix = (wanted[0] if is_named else RUNTIMES["onnxruntime"]).install
        subject = f"{wanted[0].title} is not" if is_named else "no runtime is"
        findings.append(Finding("runtime.not_installed", "fail", f"{subject} installed", fix))
    numpy_problem = _numpy_problem()
    findings += [numpy_problem] if numpy_problem else []

    statuses = {}
    for done, runtime in enumerate(installed):
        progress(f"checking {runtime.title}", done, len(installed))
        own = check_runtime_libraries(runtime)
        is_fit = numpy_problem is None and not runtime.missing_features()
        own += (
            _trial(runtime, settings) if is_fit else [_no_trial(f"{runtime.title} was not tried")]
        )
        statuses[runtime.name] = (
            "pass" if is_fit and all(f.status != "fail" for f in own) else "fail"
        )
        findings += own
    if model is not None:
        sound = [runtime for runtime in installed if statuses[runtime.name] == "pass"]
        findings += (
            _try_model(model, inputs, options, sound, settings)
            if sound
            else [_no_trial("the model was not run")]
        )

    states = (
        RuntimeState(
            name,
            runtime.version(),
            statuses.get(name, "unchecked" if runtime.version() else "absent"),
        )
        for name, runtime in RUNTIMES.items()
    )
    return CheckReport(
        findings=tuple(findings), host=describe_host(), runtimes=tuple(states), sdk=sdk_check
    )


def _check_sdk(folder: PathLike | None, findings: list[Finding]) -> SdkCheck | None:
    root = os.environ.get("PADDLE_ROOT")
    if folder is None and not root:
        return None
    try:
        result = check_sdk(Path(folder or str(root)))
    except UsageError as error:
        if folder is not None:
            raise
        findings.append(
            Finding(
                error.code, "fail", f"PADDLE_ROOT: {error.message}", "correct or unset PADDLE_ROOT"
            )
        )
        return None
    findings += result.findings
    return result


def _numpy_problem() -> Finding | None:
    from oarlock.engine.cpu import read_cpu
    from oarlock.engine.failures import diagnose

    cpu = read_cpu()
    # An emulator does not follow into child processes, so their success would say nothing.
    if cpu.arch == "x86_64" and "sse4_2" not in cpu.isa:
        return Finding(
            "host.numpy",
            "fail",
            "numpy needs SSE4.2, which this CPU lacks",
            "choose a newer virtual CPU type, such as the host's own",
        )
    try:
        probe = subprocess.run(
            [sys.executable, "-P", "-c", "import numpy"],
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_IMPORT_SECONDS,
        )
        found = diagnose(probe.stderr)
        reason = found.key_line if found else f"Python ended with status {probe.returncode}"
        if probe.returncode == 0:
            import numpy  # noqa: F401

            return None
    except (ImportError, subprocess.TimeoutExpired) as error:
        reason = str(error)
    fix = "reinstall it: pip install --force-reinstall numpy"
    return Finding("host.numpy", "fail", f"numpy cannot be imported: {reason}", fix)


def _no_trial(what: str) -> Finding:
    return Finding(
        "trial.skipped", "skip", f"{what}, because of the failures above", "mend those first"
    )


def _trial(runtime: Runtime, settings: Settings) -> list[Finding]:
    from oarlock.checks.trial import run_trial

    return run_trial(runtime, Settings(runtime.name, settings.threads, timeout=settings.timeout))


def _try_model(
    path: PathLike,
    inputs: InputSources,
    options: RunOptions,
    sound: list[Runtime],
    settings: Settings,
) -> list[Finding]:
    """The runtime that `run` would choose must work; the others are only reported on."""
    from oarlock.checks.sanity import check_finite
    from oarlock.converters.opening import open_session
    from oarlock.converters.routes import choose_route, route_to
    from oarlock.workflows.inputs import open_model
    from oarlock.workflows.samples import first_sample

    model = open_model(path, options.get("shape"))
    sample = first_sample(model, inputs, options)
    findings = list(sample.findings)
    try:
        main = choose_route(model, settings.runtime).runtime
    except UnsupportedError as error:
        return [error.finding()]
    for runtime in (each for each in sound if route_to(model, each).obstacle is None):
        own = replace(settings, runtime=runtime.name, instances=1)
        try:
            with open_session(model, own, sample.tensors) as session:
                result = session.infer(sample.tensors.arrays, sample.tensors.lod)
            if (wrong := check_finite([result.outputs])).status == "fail":
                raise ExecutionError("trial.model", wrong.message, wrong.fix)
        except OarlockError as error:
            message = f"{runtime.title} cannot run the model: {error.message}"
            findings.append(
                Finding("trial.model", "fail" if runtime is main else "warn", message, error.fix)
            )
        else:
            message = f"the model runs: {session.settings.describe()}, first run {result.latency_ms:.3g} ms"
            findings += [*session.findings, Finding("trial.model", "pass", message)]
    return list(dict.fromkeys(findings))
