"""`tune`: search for the fastest correct settings, and write them as a bundle."""

from oarlock.workflows.tune.report import TuneReport
from oarlock.workflows.tune.workflow import tune

__all__ = ["TuneReport", "tune"]
