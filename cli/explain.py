"""`oarlock explain`."""

import sys
from typing import Annotated

import typer

import oarlock
from oarlock.cli.flags import OutputFlags, option
from oarlock.cli.output import deliver
from oarlock.core.errors import UsageError


def explain(
    log: Annotated[
        str | None, typer.Argument(metavar="[LOG]", help="A log file. [default: standard input]")
    ] = None,
    *,
    model: Annotated[
        str | None,
        option(
            "--model",
            metavar="MODEL",
            help="The model that failed, for advice with its real signature.",
        ),
    ] = None,
    out: OutputFlags,
) -> int:
    """Find the first real error in a log, its likely cause and the fix.

    \b
    Example:
      python infer.py 2>&1 | oarlock explain --model ch_PP-OCRv3_det_infer
    """
    if log is None and (sys.stdin is None or sys.stdin.isatty()):
        raise UsageError(
            "usage.invalid", "there is no log to read", "name a log file, or pipe one in"
        )
    source = sys.stdin.buffer if log is None or log == "-" else log
    return deliver(out, lambda: oarlock.explain(source, model=model))
