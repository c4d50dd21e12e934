"""`oarlock export`."""

from typing import TYPE_CHECKING, Annotated

import typer

import oarlock
from oarlock.cli.flags import (
    Force,
    Inputs,
    OutputFlags,
    Seed,
    Shapes,
    Timeout,
    option,
    parse_shapes,
)
from oarlock.cli.output import deliver, show_findings, show_written

if TYPE_CHECKING:
    from oarlock.workflows.export import ExportReport


def export(
    factory: Annotated[
        str,
        typer.Argument(
            metavar="MODULE:FACTORY",
            help="Or FILE.py:FACTORY. FACTORY() returns a paddle.nn.Layer.",
            show_default=False,
        ),
    ],
    *,
    spec: Annotated[
        list[str],
        option(
            "--spec",
            metavar="NAME:DTYPE:SIZES",
            help="An input of forward(), in order; -1 is dynamic. Repeatable.",
        ),
    ],
    output: Annotated[str, option("-o", "--output", metavar="DIR", help="The folder to write.")],
    weights: Annotated[
        str | None, option("--weights", metavar="FILE.pdparams", help="The trained weights.")
    ] = None,
    format: Annotated[
        str,
        option(
            "--format", metavar="pir|pdmodel", help="Paddle 3's format, or 2.x's.", default=True
        ),
    ] = "pir",
    force: Force = False,
    inputs: Inputs = None,
    shape: Shapes = None,
    seed: Seed = 0,
    timeout: Timeout = None,
    out: OutputFlags,
) -> int:
    """Export a paddle.nn.Layer, and compare the result with the layer.

    \b
    Example:
      oarlock export net.py:Net --weights best.pdparams --spec x:float32:-1,3,224,224 -o net
    """

    def produce() -> "ExportReport":
        return oarlock.export(
            factory,
            spec=spec,
            output=output,
            weights=weights,
            format=format,
            inputs=inputs,
            shape=parse_shapes(shape),
            seed=seed,
            force=force,
            timeout=timeout,
        )

    return deliver(out, produce, _show)


def _show(report: "ExportReport") -> None:
    show_findings(report.findings)
    show_written(report.files)
