"""Time calls and read this process's memory."""

import ctypes
import resource
import sys
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

MAX_RUNS = 5_000_000


def time_calls(
    call: Callable[[], object], seconds: float, min_runs: int
) -> tuple[dict[str, Any], Any]:
    """Call for `seconds`, and at least `min_runs` times. Returns totals and each latency in ms."""
    clock = time.perf_counter
    cpu_start = time.process_time()
    marks = array("d", [clock()])
    end = marks[0] + seconds
    while (marks[-1] < end or len(marks) <= min_runs) and len(marks) <= MAX_RUNS:
        call()
        marks.append(clock())
    summary = {"cpu_seconds": time.process_time() - cpu_start, "peak_rss_bytes": peak_memory()}
    return summary, np.diff(np.frombuffer(marks)) * 1000


def peak_memory() -> int:
    # On Linux getrusage also counts the parent's peak from before exec.
    if sys.platform == "linux":
        return _status_bytes("VmHWM")
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def memory_in_use() -> int:
    return _status_bytes("VmRSS") if sys.platform == "linux" else peak_memory()


def trim_heap() -> None:
    """Hand freed heap back to the system, which glibc does not do by itself."""
    if (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)) is not None:
        trim(0)


def _status_bytes(field: str) -> int:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next((int(line.split()[1]) * 1024 for line in lines if line.startswith(field)), 0)
