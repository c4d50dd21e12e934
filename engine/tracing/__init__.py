"""Look inside a running model."""

from oarlock.engine.tracing.dump import dump_tensors, every_tensor
from oarlock.engine.tracing.tracer import Tracer

__all__ = ["Tracer", "dump_tensors", "every_tensor"]
