"""Which rewrites each variant applies, and in what order."""

from collections.abc import Callable, Mapping

from oarlock.converters.optimiser import PLAIN, PORTABLE
from oarlock.converters.translator.serialise import BuiltGraph

_REWRITES: Mapping[str, tuple[Callable[[BuiltGraph], None], ...]] = {PLAIN: (), PORTABLE: ()}


def optimise(graph: BuiltGraph, variant: str) -> BuiltGraph:
    """Rewrites `graph` in place, so that replaced weights are freed, and returns it."""
    for rewrite in _REWRITES[variant]:
        rewrite(graph)
    return graph
