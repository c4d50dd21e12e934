"""Whether a program or shared library of the user's would load on this host."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from oarlock.checks.libraries.diagnose import bad_file, diagnose
from oarlock.checks.libraries.elf import BadFile, read_for_host
from oarlock.checks.libraries.loader import Process
from oarlock.core.errors import UsageError
from oarlock.core.finding import Finding

_WHAT_TO_GIVE = "give --binary a Linux program or shared library"


def check_binary(path: Path, nearby: Sequence[Path] = ()) -> list[Finding]:
    """`nearby` are folders, such as an SDK's, to suggest for a library that is not found."""
    elf = read_for_host(path)
    if isinstance(elf, BadFile):
        if elf.fault in ("missing", "not_elf"):
            raise UsageError(f"binary.{elf.fault}", f"{path} {elf.reason}", _WHAT_TO_GIVE)
        return [bad_file(elf)]
    if elf.kind == "other":
        message = f"{path} is an object file or a core dump, which cannot be loaded"
        raise UsageError("binary.not_loadable", message, _WHAT_TO_GIVE)

    process = Process()
    process.load(elf)
    home = process.loaded[0].origin
    findings = diagnose(process, path.name, [*nearby, home, home / "lib", home.parent / "lib"])
    if elf.kind == "program" and not os.access(path, os.X_OK):
        fix = f"chmod +x {shlex.quote(str(path))}, on a file system not mounted noexec"
        findings.append(Finding("binary.not_executable", "fail", f"{path} is not executable", fix))
    return findings
