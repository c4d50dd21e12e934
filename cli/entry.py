"""The process's entry point: the little that must happen before typer is imported."""

import sys
from typing import NoReturn


def main() -> NoReturn:
    arguments = sys.argv[1:]
    if arguments[:1] == ["run"] and len(arguments) > 1 and not {"-h", "--help"} & set(arguments):
        from oarlock.cli.start import start_early

        start_early(arguments)
    from oarlock.cli.main import main as run_command

    run_command()
