"""`bench` against the same runtime, on the same file, timed directly."""

import operator
import statistics
import tempfile
from pathlib import Path

from common import case_inputs, print_host, print_table, published_model
from peers import Peer

import oarlock
from oarlock.formats.read import read_model

_MODELS = ("pplcnet_textline_ori", "ppocr_v3_det")
_ROUNDS, _SECONDS = 11, 0.4


def compare(runtime: str, model: Path, inputs: Path, threads: int) -> tuple[str, ...]:
    ours, theirs = [], []
    # oarlock bounds oneDNN's cache, which Paddle by default does not.
    options = {"threads": threads} | ({"onednn": True, "cache": 10} if runtime == "paddle" else {})
    for _ in range(_ROUNDS):
        report = oarlock.bench(model, inputs, runtime=runtime, threads=threads, seconds=_SECONDS)
        ours.append(report.cells[0].timing.percentile_ms(50))
        with Peer(runtime, read_model(model).graph_file, inputs, **options) as peer:
            peer.median_ms(_SECONDS / 4)
            theirs.append(peer.median_ms(_SECONDS))
    bench, direct = map(statistics.median, (ours, theirs))
    # Round by round, as the host's speed drifts.
    ratio = statistics.median(map(operator.truediv, ours, theirs))
    return runtime, str(threads), f"{bench:.3g}", f"{direct:.3g}", f"{ratio:.2f}"


def main() -> None:
    print_host()
    rows = []
    for threads, name in enumerate(_MODELS, 1):
        model, inputs = published_model(name), case_inputs(name)
        with tempfile.TemporaryDirectory() as folder:
            oarlock.convert(model, inputs, output=(file := Path(folder, "model.onnx")))
            files = {"paddle": model, "onnxruntime": file, "openvino": file}
            rows += [(name, *compare(each, path, inputs, threads)) for each, path in files.items()]
    print_table(("Model", "Runtime", "Threads", "`bench` p50, ms", "Direct, ms", "Ratio"), rows)


if __name__ == "__main__":
    main()
