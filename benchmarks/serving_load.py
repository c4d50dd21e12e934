"""The load generator of `serving.py`: closed-loop clients, in a process of their own.

It shares the cores with the server, so it does little while the clock runs: requests are built
beforehand, and answers are only read afterwards.
"""

import asyncio
import itertools
import json
import math
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import grpc
import numpy as np
import uvloop
from tritonclient.grpc import service_pb2

MODEL = "model"
MAX_REQUESTS = 100_000
# Longer than the server's own deadline: a request that takes this long has hung.
PATIENCE = 45
BAD_INPUT, HUNG, DISCONNECTED = 400, -1, -2
FAULTS = ("shape", "cut short", "NaN")
_STATUSES = {"OK": 200, "INVALID_ARGUMENT": BAD_INPUT, "DEADLINE_EXCEEDED": HUNG}


@dataclass(frozen=True)
class Load:
    http: str
    grpc: str
    # The clients take these in turn: "HTTP binary", "HTTP JSON", "gRPC raw" or "gRPC typed".
    transports: tuple[str, ...]
    input_name: str
    shape: tuple[int, ...]
    clients: int
    seconds: float
    requests: int = MAX_REQUESTS
    # How many different inputs there are before they repeat.
    distinct: int = 16
    malformed_every: int = 0

    def sample(self, number: int) -> np.ndarray:
        start, size = number % self.distinct, math.prod(self.shape)
        return _noise(size + self.distinct)[start : start + size].reshape(self.shape)

    def fault(self, number: int) -> str | None:
        if not self.malformed_every or (number + 1) % self.malformed_every:
            return None
        return FAULTS[number // self.malformed_every % len(FAULTS)]


class Answer(NamedTuple):
    number: int
    # On the monotonic clock, which all processes share.
    sent: float
    received: float
    status: int
    # The first output, flat; or the error's text.
    content: np.ndarray | str
    replica: str


class Generator:
    def __init__(self) -> None:
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    def start(self, load: Load) -> Future[list[Answer]]:
        return self._process.submit(_generate, load)

    def close(self) -> None:
        self._process.shutdown()


@cache
def _noise(size: int) -> np.ndarray:
    return np.random.default_rng(0).uniform(-1, 1, size).astype("float32")


class _HttpClient:
    def __init__(self, load: Load) -> None:
        self._address = load.http.rsplit(":", 1)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @staticmethod
    def encode(name: str, x: np.ndarray, as_bytes: bool, cut: int | None) -> bytes:
        tensor = {"name": name, "datatype": "FP32", "shape": x.shape}
        if as_bytes:
            tensor["parameters"] = {"binary_data_size": x.nbytes}
            text = json.dumps({"inputs": [tensor], "parameters": {"binary_data_output": True}})
            header = f"inference-header-content-length: {len(text)}"
        else:
            # The shortest decimals that still give each float32 exactly.
            tensor["data"] = [float(str(value)) for value in x.ravel()]
            text = json.dumps({"inputs": [tensor]}, separators=(",", ":"))
            header = "content-type: application/json"
        body = (text.encode() + x.tobytes() * as_bytes)[:cut]
        head = f"POST /v2/models/{MODEL}/infer HTTP/1.1\r\nhost: localhost\r\n{header}\r\n"
        return f"{head}content-length: {len(body)}\r\n\r\n".encode() + body

    async def call(self, request: bytes) -> tuple[int, bytes, bytes]:
        try:
            async with asyncio.timeout(PATIENCE):
                self._streams = self._streams or await asyncio.open_connection(*self._address)
                reader, writer = self._streams
                writer.write(request)
                head = await reader.readuntil(b"\r\n\r\n")
                return int(head[9:12]), head, await _read_body(reader, head)
        except (OSError, EOFError) as error:
            await self.close()
            return HUNG if isinstance(error, TimeoutError) else DISCONNECTED, b"", b""

    @staticmethod
    def decode(head: bytes, body: bytes) -> np.ndarray:
        if length := _header(head, b"inference-header-content-length"):
            return np.frombuffer(body[int(length) :], "float32")
        return np.array(json.loads(body)["outputs"][0]["data"], "float32")

    async def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
        self._streams = None


def _header(head: bytes, name: bytes) -> bytes:
    return head.lower().partition(b"\r\n" + name + b": ")[2].partition(b"\r\n")[0]


async def _read_body(reader: asyncio.StreamReader, head: bytes) -> bytes:
    if length := _header(head, b"content-length"):
        return await reader.readexactly(int(length))
    body = b""
    while size := int(await reader.readline(), 16):
        body += (await reader.readexactly(size + 2))[:-2]
    await reader.readline()
    return body


class _GrpcClient:
    def __init__(self, load: Load) -> None:
        self._channel = grpc.aio.insecure_channel(load.grpc, [("grpc.enable_http_proxy", 0)])
        self._infer = self._channel.unary_unary("/inference.GRPCInferenceService/ModelInfer")

    @staticmethod
    def encode(name: str, x: np.ndarray, as_bytes: bool, cut: int | None) -> bytes:
        request = service_pb2.ModelInferRequest(model_name=MODEL)
        tensor = request.inputs.add(name=name, datatype="FP32", shape=x.shape)
        if as_bytes:
            request.raw_input_contents.append(x.tobytes())
        else:
            tensor.contents.fp32_contents.extend(x.ravel().tolist())
        return request.SerializeToString()[:cut]

    async def call(self, request: bytes) -> tuple[int, bytes, bytes]:
        try:
            return 200, b"", await self._infer(request, timeout=PATIENCE)
        except grpc.aio.AioRpcError as error:
            return _STATUSES.get(error.code().name, 500), b"", (error.details() or "").encode()

    @staticmethod
    def decode(head: bytes, body: bytes) -> np.ndarray:
        response = service_pb2.ModelInferResponse.FromString(body)
        if response.raw_output_contents:
            return np.frombuffer(response.raw_output_contents[0], "float32")
        return np.array(response.outputs[0].contents.fp32_contents, "float32")

    async def close(self) -> None:
        await self._channel.close()


_TRANSPORTS = {
    "HTTP binary": (_HttpClient, True),
    "HTTP JSON": (_HttpClient, False),
    "gRPC raw": (_GrpcClient, True),
    "gRPC typed": (_GrpcClient, False),
}


def _encoder(load: Load, transport: str) -> Callable[[int], bytes]:
    kind, as_bytes = _TRANSPORTS[transport]

    def encode(number: int) -> bytes:
        x, fault = load.sample(number), load.fault(number)
        x = x[:, 1:] if fault == "shape" else x * np.nan if fault == "NaN" else x
        return kind.encode(load.input_name, x, as_bytes, -9 if fault == "cut short" else None)

    if load.distinct >= load.requests or load.malformed_every:
        return encode
    built = list(map(encode, range(load.distinct)))
    return lambda number: built[number % load.distinct]


def _generate(load: Load) -> list[Answer]:
    encoders = {transport: _encoder(load, transport) for transport in load.transports}
    numbers, replies = iter(range(load.requests)), []

    async def ask(transport: str, end: float) -> None:
        client = _TRANSPORTS[transport][0](load)
        while time.monotonic() < end and (number := next(numbers, None)) is not None:
            request, sent = encoders[transport](number), time.monotonic()
            reply = await client.call(request)
            replies.append((client, number, sent, time.monotonic(), *reply))
        await client.close()

    async def ask_together() -> None:
        end = time.monotonic() + load.seconds
        transports = itertools.islice(itertools.cycle(load.transports), load.clients)
        await asyncio.gather(*(ask(transport, end) for transport in transports))

    uvloop.run(ask_together())
    return [
        Answer(
            *timing,
            status,
            client.decode(head, body) if status == 200 else body.decode(errors="replace"),
            _header(head, b"oarlock-replica").decode(),
        )
        for client, *timing, status, head, body in replies
    ]
