"""`bench`: measure a grid of settings, check each one's result, and rank them."""

from oarlock.workflows.bench.grid import bench
from oarlock.workflows.bench.results import BenchReport, Cell

__all__ = ["BenchReport", "Cell", "bench"]
