"""Build small real ELF files with gcc, damage them, and ask the real loader for its verdict."""

import os
import platform
import struct
import subprocess
from contextlib import contextmanager

NOBODY = 65534


def runpath(*folders):
    return "-Wl,--enable-new-dtags,-rpath," + ":".join(map(str, folders))


def rpath(*folders):
    return "-Wl,--disable-new-dtags,-rpath," + ":".join(map(str, folders))


def _compile(path, source, needs, flags):
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["gcc", "-xc", "-", "-xnone", "-o", path, "-Wl,--no-as-needed", *needs, *flags]
    command.append("-Wl,--allow-shlib-undefined")
    result = subprocess.run(command, input=source, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return path


def library(path, *needs, flags=(), source="int answer(void) { return 42; }"):
    return _compile(path, source, needs, ["-shared", "-fPIC", f"-Wl,-soname,{path.name}", *flags])


def program(path, *needs, flags=(), source="int main(void) { return 0; }"):
    return _compile(path, source, needs, flags)


def runs(path):
    try:
        return subprocess.run([path], capture_output=True).returncode == 0
    except OSError:
        return False


def make_foreign(path):
    """Mark the file as built for the other of x86-64 and aarch64; returns that name."""
    name, machine = ("x86_64", 62) if platform.machine() == "aarch64" else ("aarch64", 183)
    data = bytearray(path.read_bytes())
    struct.pack_into("<H", data, 18, machine)
    path.write_bytes(data)
    return name


def problems(findings):
    """The findings that are not passes; each of them must come with a fix."""
    found = [finding for finding in findings if finding.status != "pass"]
    assert all(finding.fix for finding in found)
    return found


@contextmanager
def without_root():
    """Root reads any file, whatever its mode."""
    if os.geteuid() != 0:
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
