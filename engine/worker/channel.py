"""The two ways by which bytes reach the other process: a socket, and shared memory."""

import mmap
import os
import socket
import time


class SharedBuffer:
    """A memory file that both processes inherit. One side writes it; it grows and never shrinks.

    It has no name, so neither side can delete it under the other, and nothing is left behind.
    """

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._view = memoryview(b"")

    def view(self, size: int, grow: bool) -> memoryview:
        if size > len(self._view):
            if os.fstat(self.descriptor).st_size < size:
                if not grow:
                    raise ValueError("a tensor lies beyond the shared memory")
                os.ftruncate(self.descriptor, size)
            # The old mapping goes when the last array that views it does.
            self._view = memoryview(mmap.mmap(self.descriptor, size))
        return self._view

    def close(self) -> None:
        self._view = memoryview(b"")
        os.close(self.descriptor)


class Channel:
    """A deadline is on the monotonic clock; past it, a call raises TimeoutError."""

    def __init__(
        self,
        connection: socket.socket,
        outgoing: SharedBuffer | None = None,
        incoming: SharedBuffer | None = None,
    ) -> None:
        self.connection = connection
        self.outgoing = outgoing
        self.incoming = incoming

    def write(self, data: memoryview, deadline: float | None) -> None:
        if len(data):
            self._set_deadline(deadline)
            self.connection.sendall(data)

    def read(self, size: int, deadline: float | None) -> bytearray:
        data = bytearray(size)
        self.read_into(memoryview(data), deadline)
        return data

    def read_into(self, view: memoryview, deadline: float | None) -> None:
        while len(view):
            self._set_deadline(deadline)
            received = self.connection.recv_into(view)
            if not received:
                raise EOFError
            view = view[received:]

    def close(self) -> None:
        self.connection.close()

    def __del__(self) -> None:
        # Not in close(): another thread may be using a descriptor that would then be reused.
        for buffer in (self.outgoing, self.incoming):
            if buffer is not None:
                buffer.close()

    def _set_deadline(self, deadline: float | None) -> None:
        if deadline is not None:
            self.connection.settimeout(max(deadline - time.monotonic(), 1e-6))
