"""Run the command in an environment from which chosen packages are really absent.

Patching imports would not reach the workers, which are fresh interpreters. This makes a virtual
environment whose site-packages links to everything in ours, except what is hidden.
"""

import atexit
import os
import shutil
import site
import sys
import sysconfig
import tempfile
import venv
from functools import cache
from pathlib import Path

from support.cli import oarlock

# What the base install lacks.
EXTRAS = ("paddle", "openvino", "llvmlite")


@cache
def python_without(*prefixes):
    """An interpreter that has no package whose name starts with one of `prefixes`."""
    root = Path(tempfile.mkdtemp(prefix="oarlock-hidden-"))
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    venv.create(root, symlinks=True)
    paths = {"base": str(root), "platbase": str(root)}
    packages = Path(sysconfig.get_path("purelib", "venv", paths))
    for folder in filter(os.path.isdir, site.getsitepackages()):
        for entry in Path(folder).iterdir():
            link = packages / entry.name
            if not entry.name.lower().startswith(prefixes) and not link.is_symlink():
                link.symlink_to(entry)
    return root / "bin" / Path(sys.executable).name


def oarlock_without(prefixes, *arguments, **options):
    """Like `oarlock`, as in oarlock_without(EXTRAS, "run", model)."""
    command = [python_without(*prefixes), "-P", "-m", "oarlock"]
    return oarlock(*arguments, command=command, **options)
