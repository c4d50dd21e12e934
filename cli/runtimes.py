"""`oarlock runtimes`."""

from typing import TYPE_CHECKING, Annotated

import typer

import oarlock
from oarlock.cli.flags import OutputFlags, option
from oarlock.cli.output import deliver, progress_bar, show_findings, table

if TYPE_CHECKING:
    from oarlock.workflows.runtimes import RuntimesReport


def runtimes(
    action: Annotated[
        str, typer.Argument(metavar="list|install", help="What to do.", show_default=False)
    ] = "list",
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="paddle-lite or megengine.")
    ] = None,
    *,
    python: Annotated[
        str | None,
        option(
            "--python",
            metavar="PATH",
            help="A Python 3.10 to build on. [default: from PATH, pyenv, uv or conda]",
        ),
    ] = None,
    force: Annotated[bool, option("--force", help="Rebuild an install that works.")] = False,
    out: OutputFlags,
) -> int:
    """List the runtimes, or install Paddle Lite or MegEngine Lite.

    These two need Python 3.10, so each gets a pinned environment under OARLOCK_HOME.

    \b
    Example:
      oarlock runtimes install paddle-lite
    """

    def produce() -> "RuntimesReport":
        with progress_bar(log_when_piped=True) as progress:
            return oarlock.runtimes(action, name, python=python, force=force, progress=progress)

    return deliver(out, produce, _show)


def _show(report: "RuntimesReport") -> None:
    rows = [
        (
            each.name,
            each.version or "-",
            each.status,
            each.location
            if each.status == "ready"
            else each.fix
            if each.status == "absent"
            else f"{each.reason}: {each.fix}",
        )
        for each in report.runtimes
    ]
    table(("runtime", "version", "status", ""), rows)
    show_findings(report.findings)
