"""Runtimes in processes of their own, timed in turns."""

import json
import signal
import statistics
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self


class Peer:
    """It is stopped between its turns, as idle thread pools spin and would slow the next one."""

    def __init__(self, kind: str, model: Path | str, inputs: Path, **options: object) -> None:
        self.name = ", ".join([kind, *(f"{key} {value}" for key, value in options.items())])
        driver = Path(__file__).with_name("driver.py")
        self._process = subprocess.Popen(
            [sys.executable, driver, kind, model, inputs, json.dumps(options)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )

    def median_ms(self, seconds: float) -> float:
        """Infinite if it cannot run the model."""
        process = self._process
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError, ValueError):
            process.send_signal(signal.SIGCONT)
            print(seconds, file=process.stdin, flush=True)
            reply = float(process.stdout.readline())
            process.send_signal(signal.SIGSTOP)
            return reply
        return float("inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()


def in_turns(peers: Sequence[Peer], seconds: float = 0.25, rounds: int = 9) -> dict[Peer, float]:
    """Each one's median over the rounds, in milliseconds, after a round to load and warm up."""
    times: dict[Peer, list[float]] = {peer: [] for peer in peers}
    for turn in range(rounds + 1):
        for peer in peers if turn % 2 == 0 else reversed(peers):
            times[peer].append(peer.median_ms(seconds))
    return {peer: statistics.median(taken[1:]) for peer, taken in times.items()}
