"""Time to a first result, memory and install size: the base install against Paddle's."""

import contextlib
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Sequence
from pathlib import Path

import psutil
from common import (
    ROOT,
    case_inputs,
    interleaved_seconds,
    print_host,
    print_table,
    published_model,
    run,
)

import oarlock

_PADDLE_SCRIPT = """
import sys, numpy
from paddle import inference
config = inference.Config(sys.argv[1] + ".pdmodel", sys.argv[1] + ".pdiparams")
predictor = inference.create_predictor(config)
predictor.get_input_handle("x").copy_from_cpu(numpy.load(sys.argv[2])["x"])
predictor.run()
print(predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu())
"""


def install(folder: Path, requirement: object) -> tuple[Path, int]:
    """A new environment's programs, and the bytes that the requirement added to it."""

    def size() -> int:
        return sum(file.lstat().st_size for file in folder.rglob("*") if file.is_file())

    venv.create(folder, symlinks=True, with_pip=True)
    empty = size()
    run([folder / "bin" / "pip", "install", requirement])
    return folder / "bin", size() - empty


def peak_memory(command: Sequence[object]) -> int:
    """Each process's own peak of resident memory, added up; shared pages count in each."""
    quiet = subprocess.DEVNULL
    process = psutil.Popen(list(map(str, command)), stdout=quiet, stderr=quiet)
    peaks: dict[int, int] = {}
    while process.poll() is None:
        with contextlib.suppress(psutil.Error, OSError, IndexError):
            for each in (process, *process.children(recursive=True)):
                status = Path(f"/proc/{each.pid}/status").read_text()
                peaks[each.pid] = int(status.split("VmHWM:")[1].split()[0]) * 1024
        time.sleep(0.001)
    if process.returncode:
        sys.exit(f"{command} failed")
    return sum(peaks.values())


def main() -> None:
    print_host()
    model, inputs = published_model("ppocr_v2_cls"), case_inputs("ppocr_v2_cls")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        oarlock.bundle(model, inputs, output=folder / "bundle")
        ours, our_size = install(folder / "oarlock", ROOT)
        theirs, their_size = install(folder / "paddle", "paddlepaddle")
        first_result = (
            [ours / "oarlock", "run", folder / "bundle", "-i", inputs],
            [theirs / "python", "-c", _PADDLE_SCRIPT, model / "inference", inputs],
        )
        inspecting = (
            [ours / "oarlock", "inspect", model],
            [theirs / "python", "-c", "import paddle"],
        )
        pairs = {
            "`inspect`, against `import paddle` (s)": interleaved_seconds(inspecting, 15),
            "First result (s)": interleaved_seconds(first_result, 15),
            "Peak memory (MB)": [max(peak_memory(c) for _ in range(3)) / 1e6 for c in first_result],
            "Install size (MB)": [our_size / 1e6, their_size / 1e6],
        }
    print_table(
        ("", "oarlock", "Paddle", "Share"),
        ((what, f"{a:.3g}", f"{b:.3g}", f"{a / b:.1%}") for what, (a, b) in pairs.items()),
    )


if __name__ == "__main__":
    main()
