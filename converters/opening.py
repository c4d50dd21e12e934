"""Open a session on any runtime, converting the model first where that runtime needs it."""

from dataclasses import replace

from oarlock.converters.routes import choose_route
from oarlock.core.finding import Finding
from oarlock.core.model import Model
from oarlock.core.settings import Settings
from oarlock.core.tensor import Tensors
from oarlock.engine.session import Session


def open_session(
    model: Model,
    settings: Settings,
    sample: Tensors | None = None,
    *,
    isolate: bool = True,
    compare: bool = True,
) -> Session:
    """A new conversion is compared with Paddle on `sample`, unless `compare` is off."""
    model.require_weights()
    route = choose_route(model, settings.runtime)
    settings = replace(settings, runtime=route.runtime.name)
    converted = None
    findings: list[Finding] = []
    if route.needs_conversion:
        from oarlock.converters.on_demand import converted_for

        converted, findings = converted_for(model, settings, sample, compare)
    return Session(model, settings, converted=converted, isolate=isolate, findings=findings)
