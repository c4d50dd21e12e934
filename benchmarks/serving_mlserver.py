"""MLServer as the peer of `serving.py`: in an environment of its own, and tuned for speed."""

import contextlib
import importlib.metadata
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from common import WORK, run
from serving_load import MODEL

VERSION = "1.7.1"
_START_SECONDS = 120
# MLServer ships no runtime for ONNX, so this is the shortest one that its guide describes.
_RUNTIME = """
import onnxruntime
from mlserver import MLModel
from mlserver.codecs import NumpyCodec
from mlserver.types import InferenceResponse

class Onnx(MLModel):
    async def load(self):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.settings.parameters.extra["threads"]
        self.session = onnxruntime.InferenceSession(self.settings.parameters.uri, options)
        self.names = [output.name for output in self.session.get_outputs()]
        return True

    async def predict(self, request):
        feed = {tensor.name: NumpyCodec.decode_input(tensor) for tensor in request.inputs}
        arrays = self.session.run(self.names, feed)
        outputs = list(map(NumpyCodec.encode_output, self.names, arrays))
        return InferenceResponse(model_name=self.name, outputs=outputs)
"""


class Setup(NamedTuple):
    # With none, the server's own process runs the model.
    workers: int
    threads: int
    batch: int

    def __str__(self) -> str:
        return f"parallel_workers {self.workers}, threads {self.threads}, batch {self.batch}"


class Running(NamedTuple):
    address: str
    grpc: str
    process: subprocess.Popen[bytes]


def setups(cores: int) -> list[Setup]:
    return [Setup(0, 1, 1), Setup(0, cores, 1), Setup(0, 1, 8), Setup(cores, 1, 1)]


@contextlib.contextmanager
def mlserver(model: Path, setup: Setup) -> Iterator[Running]:
    command, (http, grpc) = _install(), _free_ports()
    # Its access log, metrics and compression are all off, and it has no tracing server.
    settings = {
        "host": "127.0.0.1",
        "http_port": http,
        "grpc_port": grpc,
        "parallel_workers": setup.workers,
        "debug": False,
        "metrics_endpoint": None,
        "gzip_enabled": False,
    }
    model_settings = {
        "name": MODEL,
        "implementation": "runtime.Onnx",
        "max_batch_size": setup.batch,
        "max_batch_time": 0.002 if setup.batch > 1 else 0,
        "parameters": {"uri": str(model), "extra": {"threads": setup.threads}},
    }
    with tempfile.TemporaryDirectory() as name, Path(name, "log").open("w") as log:
        folder = Path(name)
        (folder / "settings.json").write_text(json.dumps(settings))
        (folder / "model-settings.json").write_text(json.dumps(model_settings))
        (folder / "runtime.py").write_text(_RUNTIME)
        process = subprocess.Popen(
            [command, "start", folder],
            cwd=folder,
            env=os.environ | {"OTEL_SDK_DISABLED": "true"},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_ready(http):
                if process.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"MLServer did not start:\n{(folder / 'log').read_text()[-3000:]}")
                time.sleep(0.1)
            yield Running(f"127.0.0.1:{http}", f"127.0.0.1:{grpc}", process)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _install() -> Path:
    """With the same ONNX Runtime as oarlock has."""
    runtime = importlib.metadata.version("onnxruntime")
    folder = WORK / f"mlserver-{VERSION}-onnxruntime-{runtime}"
    if not (folder / "bin" / "mlserver").exists():
        uv = [sys.executable, "-m", "uv"]
        run([*uv, "venv", "--clear", "-p", sys.executable, folder])
        # With a newer uvloop, MLServer's parallel workers die as they start.
        packages = [f"mlserver=={VERSION}", f"onnxruntime=={runtime}", "uvloop<0.22"]
        run([*uv, "pip", "install", "--compile-bytecode", "-p", folder, *packages])
    return folder / "bin" / "mlserver"


def _free_ports() -> tuple[int, int]:
    anywhere = ("127.0.0.1", 0)
    with socket.create_server(anywhere) as first, socket.create_server(anywhere) as second:
        return first.getsockname()[1], second.getsockname()[1]


def _is_ready(port: int) -> bool:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        direct.open(f"http://127.0.0.1:{port}/v2/models/{MODEL}/ready", timeout=5).close()
    except OSError:
        return False
    return True
