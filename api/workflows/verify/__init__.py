"""`verify`: run every check that can be run, and go on to the cause of a mismatch."""

from oarlock.workflows.verify.report import VerifyReport
from oarlock.workflows.verify.workflow import verify

__all__ = ["VerifyReport", "verify"]
