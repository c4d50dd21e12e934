"""The wire format between oarlock and a worker: a length, a JSON header, raw tensor bytes.

Large tensors go through shared memory instead, and the header says where they are. There is no
pickle, as the two sides may run different versions of numpy.
"""

import json
import math
import struct
from typing import Any, NamedTuple

import numpy as np

from .channel import Channel

MAX_HEADER_BYTES = 64 << 20
MAX_TENSOR_BYTES = 1 << 36
MIN_SHARED_BYTES = 16 << 10
_ALIGNMENT = 64
_LENGTH = struct.Struct("<I")


class Frame(NamedTuple):
    header: dict[str, Any]
    tensors: dict[str, Any]


class ProtocolError(Exception):
    """The other side sent something that is not a frame."""


def send_frame(channel: Channel, frame: Frame, deadline: float | None = None) -> None:
    """Raises TimeoutError, or OSError if the peer is gone."""
    layout, inline, shared, end = [], [], [], 0
    for name, tensor in frame.tensors.items():
        # Unlike ascontiguousarray, this keeps a scalar's rank.
        array = np.asarray(tensor, order="C")
        if array.dtype.hasobject:
            array = array.astype(str)
        offset = None
        if channel.outgoing is not None and array.nbytes >= MIN_SHARED_BYTES:
            offset, end = end, end + array.nbytes + -array.nbytes % _ALIGNMENT
            shared.append((offset, array))
        else:
            inline.append(_bytes_of(array))
        layout.append([name, array.dtype.str, array.shape, offset])
    if channel.outgoing is not None and shared:
        memory = channel.outgoing.view(end, grow=True)
        for offset, array in shared:
            np.ndarray(array.shape, array.dtype, memory, offset)[...] = array
    header = json.dumps([frame.header, layout]).encode()
    parts = [memoryview(_LENGTH.pack(len(header)) + header), *inline]
    # One write wakes the other side once.
    for data in parts if channel.outgoing is None else [memoryview(b"".join(parts))]:
        channel.write(data, deadline)


def receive_frame(channel: Channel, deadline: float | None = None, borrow: bool = False) -> Frame:
    """Raises EOFError if the peer is gone, TimeoutError, or ProtocolError.

    With `borrow`, large tensors are views that the peer's next frame overwrites.
    """
    (length,) = _LENGTH.unpack(channel.read(_LENGTH.size, deadline))
    if length > MAX_HEADER_BYTES:
        raise ProtocolError(f"a header of {length} bytes is over the limit")
    encoded = channel.read(length, deadline)
    tensors = {}
    try:
        header, layout = json.loads(encoded.decode())
        for name, dtype_name, shape, offset in layout:
            dtype, size = _checked_type(dtype_name, shape)
            if offset is None:
                tensors[name] = np.empty(shape, dtype)
                channel.read_into(_bytes_of(tensors[name]), deadline)
            elif channel.incoming is None or offset < 0:
                raise ValueError("a tensor lies outside the shared memory")
            else:
                view = np.ndarray(
                    shape, dtype, channel.incoming.view(offset + size, grow=False), offset
                )
                tensors[name] = view if borrow else view.copy()
        return Frame(dict(header), tensors)
    except (
        ValueError,
        TypeError,
        SyntaxError,
        OverflowError,
        RecursionError,
        MemoryError,
    ) as error:
        raise ProtocolError(f"a header is damaged: {error}") from error


def _checked_type(dtype_name: str, shape: list[int]) -> tuple[Any, int]:
    dtype = np.dtype(dtype_name)
    if dtype.kind not in "biufcUS":
        raise ValueError(f"{dtype} is not a tensor's dtype")
    size = math.prod(map(int, shape)) * dtype.itemsize
    if not 0 <= size <= MAX_TENSOR_BYTES:
        raise ValueError(f"a tensor of shape {shape} is over the limit")
    return dtype, size


def _bytes_of(array: Any) -> memoryview:
    return memoryview(array.reshape(-1).view(np.uint8))
