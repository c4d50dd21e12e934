"""`inspect`: what a model holds and needs, read without any runtime."""

import os
import shlex
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from oarlock.converters.routes import Route, route_to
from oarlock.core.errors import UnsupportedError, UsageError
from oarlock.core.finding import Finding, Report
from oarlock.core.model import Model
from oarlock.core.text import count_of
from oarlock.engine.catalogue import RUNTIMES
from oarlock.formats.read import read_model
from oarlock.workflows.options import PathLike

if TYPE_CHECKING:
    from oarlock.converters.translator.normalise import Unsupported


@dataclass(frozen=True, kw_only=True)
class InspectReport(Report):
    command = "inspect"
    model: Model
    routes: tuple[Route, ...]
    # What the built-in translator cannot take.
    unsupported: "tuple[Unsupported, ...]"
    sidecars: dict[str, Any]
    run_command: str
    lists_weights: bool = False

    @property
    def exit_code(self) -> int:
        return 0 if self.ok else UsageError.exit_code

    @property
    def parameters(self) -> int:
        return sum(weight.count for weight in self.model.weights)

    @property
    def parameter_bytes(self) -> int:
        return sum(weight.nbytes for weight in self.model.weights)

    def payload(self) -> dict[str, Any]:
        model = self.model
        fields = {
            "format": model.format,
            "producer": model.producer,
            "files": [str(file) for file in model.files],
            "inputs": [spec.to_dict() for spec in model.inputs],
            "outputs": [spec.to_dict() for spec in model.outputs],
            "operators": dict(sorted(model.operators.items())),
            "parameters": self.parameters,
            "parameter_bytes": self.parameter_bytes,
            "sidecars": self.sidecars,
            "runtimes": [route.to_dict() for route in self.routes],
            "unsupported": [
                {"operator": each.operator, "reason": each.reason, "count": each.uses}
                for each in self.unsupported
            ],
            "run_command": self.run_command,
        }
        if self.lists_weights:
            fields["weights"] = [
                {"name": w.name, "dtype": w.dtype, "shape": list(w.shape), "bytes": w.nbytes}
                for w in model.weights
            ]
        return fields


def inspect(model: PathLike, *, weights: bool = False) -> InspectReport:
    """Describe a model. `weights` adds every weight to the report's JSON."""
    read = read_model(model)
    findings = [_weights_finding(read)]
    routes = tuple(route_to(read, runtime) for runtime in RUNTIMES.values())
    unsupported: tuple[Unsupported, ...] = ()
    if read.graph is not None:
        from oarlock.converters.translator.normalise import normalise
        from oarlock.converters.translator.refusals import unsupported_error

        if unsupported := normalise(read.graph).unsupported:
            error = unsupported_error(unsupported)
            findings.append(replace(error.finding(), status="warn"))
            blocked = UnsupportedError(error.code, "the translator lacks some of its operators")
            routes = tuple(
                replace(r, obstacle=r.obstacle or blocked) if r.needs_conversion else r
                for r in routes
            )
    sidecars = _read_sidecars(read, findings)
    return InspectReport(
        findings=tuple(findings),
        model=read,
        routes=routes,
        unsupported=unsupported,
        sidecars=sidecars,
        run_command=shlex.join(["oarlock", "run", os.fspath(model), "--fill", "random"]),
        lists_weights=weights,
    )


def _weights_finding(model: Model) -> Finding:
    error = model.weights_error
    if error is None:
        message = f"the weights fit the graph: {count_of(len(model.weights), 'tensor')}"
        return Finding("weights.whole", "pass", message)
    # A graph alone is worth inspecting; weights that are there but wrong are a fault.
    return replace(error.finding(), status="warn" if error.code == "weights.missing" else "fail")


def _read_sidecars(model: Model, findings: list[Finding]) -> dict[str, Any]:
    sidecars = {}
    for file in model.sidecars:
        from oarlock.formats.yaml_file import read_yaml

        try:
            sidecars[file.name] = read_yaml(file, "sidecar.invalid")
        except UsageError as error:
            findings.append(replace(error.finding(), status="warn"))
    return sidecars
