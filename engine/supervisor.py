"""Start a worker process, talk to it, and make sure that it never outlives its parent."""

import contextlib
import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Protocol

from oarlock.core.errors import ExecutionError, UsageError
from oarlock.engine import diagnosis
from oarlock.engine.worker.environment import OFFLINE
from oarlock.engine.worker.frames import Frame, ProtocolError, receive_frame, send_frame
from oarlock.engine.worker.service import Service

# At DEBUG level, this logger receives every line that a runtime prints.
NATIVE_LOG = logging.getLogger("oarlock.native")

LOG_TAIL_BYTES = 256 << 10
_ENTRY_POINT = Path(__file__).parent / "worker" / "main.py"
_EXIT_GRACE_SECONDS = 2.0


class Executor(Protocol):
    @property
    def alive(self) -> bool: ...

    def call(self, request: Frame, phase: str, timeout: float) -> Frame: ...

    def close(self) -> None: ...


class _Process:
    """A child process, and the thread that starts it and then drains its log.

    The kernel kills the child when the thread that started it ends, so that must be a thread
    which lives exactly as long as the child does.
    """

    def __init__(self, environment: Mapping[str, str]) -> None:
        self.channel, theirs = socket.socketpair()
        self._tail = b""
        self._owner = os.getpid()
        started: Future[subprocess.Popen[bytes]] = Future()
        self._thread = threading.Thread(
            target=self._attend, args=(theirs, environment, started), daemon=True
        )
        self._thread.start()
        self.child = started.result()

    def _attend(
        self,
        channel: socket.socket,
        environment: Mapping[str, str],
        started: "Future[subprocess.Popen[bytes]]",
    ) -> None:
        try:
            with channel:
                child = subprocess.Popen(
                    [sys.executable, "-P", _ENTRY_POINT, str(channel.fileno()), str(os.getpid())],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    bufsize=0,
                    pass_fds=[channel.fileno()],
                    env={**os.environ, **OFFLINE, "PYTHONUNBUFFERED": "1", **environment},
                    # Ctrl-C then reaches only the parent, which ends the whole group.
                    start_new_session=True,
                )
        except OSError as error:
            started.set_exception(error)
            return
        started.set_result(child)
        assert child.stdout is not None
        with child.stdout as log:
            while chunk := log.read(1 << 16):
                self._tail = (self._tail + chunk)[-LOG_TAIL_BYTES:]
                if NATIVE_LOG.isEnabledFor(logging.DEBUG):
                    NATIVE_LOG.debug("%s", chunk.decode(errors="replace").removesuffix("\n"))
        child.wait()

    @property
    def log(self) -> str:
        return self._tail.decode(errors="replace")

    def end(self) -> None:
        if os.getpid() != self._owner:
            return
        # The group outlasts its leader for as long as anything that the worker started does.
        if self.child.returncode is None or self._thread.is_alive():
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)
        self.child.wait()
        self.channel.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(_EXIT_GRACE_SECONDS)


class Worker:
    """A fresh interpreter for one runtime. `title` names it in diagnoses."""

    def __init__(self, title: str, environment: Mapping[str, str] | None = None) -> None:
        self._title = title
        try:
            self._process = _Process(environment or {})
        except OSError as error:
            raise ExecutionError(
                "runtime.crashed",
                f"cannot start a process for {title}: {error.strerror}",
                "check this host's limits on memory, processes and open files",
            ) from error
        self._end = weakref.finalize(self, self._process.end)

    @property
    def pid(self) -> int:
        return self._process.child.pid

    @property
    def alive(self) -> bool:
        return self._end.alive

    @property
    def log(self) -> str:
        return self._process.log

    def call(self, request: Frame, phase: str, timeout: float) -> Frame:
        """Send a request and wait for its reply. Anything but a reply ends the worker."""
        channel, deadline = self._process.channel, time.monotonic() + timeout
        try:
            send_frame(channel, request, deadline)
            while "phase" in (reply := receive_frame(channel, deadline)).header:
                phase = reply.header["phase"]
        except TimeoutError:
            self.close()
            raise diagnosis.timed_out(self._title, phase, timeout, self.log) from None
        except (EOFError, OSError, ProtocolError):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.child.wait(_EXIT_GRACE_SECONDS)
            status = self._process.child.returncode
            self.close()
            raise diagnosis.died(self._title, phase, status, self.log) from None
        except BaseException:
            # After Ctrl-C a reply may still be on its way, and would answer the next request.
            self.close()
            raise
        return _accept(reply, self._title, phase, self.log)

    def close(self) -> None:
        self._end()


class InProcess:
    """The same service with no process around it: no transport cost, and no protection."""

    alive = True

    def __init__(self, title: str) -> None:
        self._title = title
        self._phases: list[str] = []
        self._service = Service(self._phases.append)

    def call(self, request: Frame, phase: str, timeout: float) -> Frame:
        self._phases[:] = [phase]
        return _accept(self._service.handle(request), self._title, self._phases[-1], "")

    def close(self) -> None:
        self._service = Service(self._phases.append)


def _accept(reply: Frame, title: str, phase: str, log: str) -> Frame:
    if "refusal" in reply.header:
        raise UsageError(*reply.header["refusal"])
    if "error" in reply.header:
        NATIVE_LOG.debug("%s", reply.header["traceback"])
        raise diagnosis.raised(title, phase, reply.header["error"], log)
    return reply


def run_task(
    title: str,
    module: str,
    options: Mapping[str, Any],
    timeout: float,
    tensors: dict[str, Any] | None = None,
    environment: Mapping[str, str] | None = None,
) -> Frame:
    """Call `carry_out` of one of the worker's modules in a process of its own."""
    request = Frame({"request": "task", "module": module, **options}, tensors or {})
    with contextlib.closing(Worker(title, environment)) as worker:
        return worker.call(request, "starting", timeout)
