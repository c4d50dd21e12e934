"""Run a program on an emulated older CPU. Its child processes run on the real one."""

import os
import platform
import shutil
import subprocess

import pytest


def run_under_qemu(cpu, argv):
    """`argv[0]` is the full path of an ELF program, such as `sys.executable`; not a script."""
    if platform.machine() != "x86_64":
        pytest.skip("emulating an older x86 CPU needs this host's programs to be x86-64")
    qemu = shutil.which("qemu-x86_64")
    if qemu is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("qemu-x86_64 is not installed: apt-get install qemu-user")
    # It would make numpy use the real CPU's kernels.
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_CORETYPE"}
    return subprocess.run(
        [qemu, "-cpu", cpu, *map(str, argv)], env=environment, capture_output=True, text=True
    )
