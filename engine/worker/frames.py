"""The wire format between oarlock and a worker: a length, a JSON header, raw tensor bytes.

There is no pickle, as the two sides may run different versions of numpy.
"""

import json
import socket
import struct
import time
from typing import Any, NamedTuple

import numpy as np

MAX_HEADER_BYTES = 64 << 20
MAX_TENSOR_BYTES = 1 << 36
_LENGTH = struct.Struct("<I")


class Frame(NamedTuple):
    header: dict[str, Any]
    tensors: dict[str, Any]


class ProtocolError(Exception):
    """The other side sent something that is not a frame."""


def send_frame(channel: socket.socket, frame: Frame, deadline: float | None = None) -> None:
    """`deadline` is on the monotonic clock. Raises TimeoutError, or OSError if the peer is gone."""
    layout, buffers = [], []
    for name, tensor in frame.tensors.items():
        # Unlike ascontiguousarray, this keeps a scalar's rank.
        array = np.asarray(tensor, order="C")
        if array.dtype.hasobject:
            array = array.astype(str)
        layout.append([name, array.dtype.str, array.shape])
        buffers.append(_bytes_of(array))
    header = json.dumps([frame.header, layout]).encode()
    for data in (memoryview(_LENGTH.pack(len(header)) + header), *buffers):
        if len(data):
            _set_deadline(channel, deadline)
            channel.sendall(data)


def receive_frame(channel: socket.socket, deadline: float | None = None) -> Frame:
    """Raises EOFError if the peer is gone, TimeoutError, or ProtocolError."""
    (length,) = _LENGTH.unpack(_read(channel, _LENGTH.size, deadline))
    if length > MAX_HEADER_BYTES:
        raise ProtocolError(f"a header of {length} bytes is over the limit")
    encoded = _read(channel, length, deadline)
    try:
        header, layout = json.loads(encoded)
        tensors = {name: _allocate(dtype, shape) for name, dtype, shape in layout}
        header = dict(header)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError) as error:
        raise ProtocolError(f"a header is damaged: {error}") from error
    for array in tensors.values():
        _fill(channel, _bytes_of(array), deadline)
    return Frame(header, tensors)


def _allocate(dtype_name: str, shape: list[int]) -> Any:
    dtype = np.dtype(dtype_name)
    if dtype.kind not in "biufcUS":
        raise ValueError(f"{dtype} is not a tensor's dtype")
    if np.prod(shape, dtype="float64") * dtype.itemsize > MAX_TENSOR_BYTES:
        raise ValueError(f"a tensor of shape {shape} is over the limit")
    return np.empty(shape, dtype)


def _bytes_of(array: Any) -> memoryview:
    return memoryview(array.reshape(-1).view(np.uint8))


def _read(channel: socket.socket, size: int, deadline: float | None) -> bytearray:
    data = bytearray(size)
    _fill(channel, memoryview(data), deadline)
    return data


def _fill(channel: socket.socket, view: memoryview, deadline: float | None) -> None:
    while len(view):
        _set_deadline(channel, deadline)
        received = channel.recv_into(view)
        if not received:
            raise EOFError
        view = view[received:]


def _set_deadline(channel: socket.socket, deadline: float | None) -> None:
    if deadline is not None:
        channel.settimeout(max(deadline - time.monotonic(), 1e-6))
