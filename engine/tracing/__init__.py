"""Look inside a running model."""

from oarlock.engine.tracing.dump import dump_tensors

__all__ = ["dump_tensors"]
