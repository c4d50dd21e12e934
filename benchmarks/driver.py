"""Drive one runtime directly, as its own documentation shows, and time it on request.

driver.py KIND MODEL INPUTS.npz OPTIONS. Each line of input is a number of seconds, and is answered
with the median latency in milliseconds. `peers.Peer` is the other end.
"""

import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

Call = Callable[[], Any]


def paddle(
    model: str,
    arrays: dict[str, Any],
    threads: int | None = None,
    onednn: bool | None = None,
    cache: int | None = None,
) -> Call:
    """With no options, Paddle's defaults."""
    from paddle import inference

    config = inference.Config(model, f"{model.rpartition('.')[0]}.pdiparams")
    config.disable_glog_info()
    if threads is not None:
        config.set_cpu_math_library_num_threads(threads)
    if onednn is not None:
        (config.enable_mkldnn if onednn else config.disable_mkldnn)()
    if cache is not None:
        config.set_mkldnn_cache_capacity(cache)
    predictor = inference.create_predictor(config)
    inputs = [(predictor.get_input_handle(name), array) for name, array in arrays.items()]
    outputs = predictor.get_output_names()

    def call() -> Any:
        for handle, array in inputs:
            handle.copy_from_cpu(array)
        predictor.run()
        return [predictor.get_output_handle(name).copy_to_cpu() for name in outputs]

    return call


def onnxruntime(model: str, arrays: dict[str, Any], threads: int) -> Call:
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    session = ort.InferenceSession(model, options, ["CPUExecutionProvider"])
    feeds = {each.name: arrays[each.name] for each in session.get_inputs()}
    return lambda: session.run(None, feeds)


def openvino(model: str, arrays: dict[str, Any], threads: int) -> Call:
    import openvino as ov

    options = {
        "INFERENCE_PRECISION_HINT": "f32",
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_HYPER_THREADING": True,
    }
    compiled = ov.Core().compile_model(model, "CPU", options)
    request = compiled.create_infer_request()
    feeds = {
        name: arrays[name] for port in compiled.inputs for name in port.names if name in arrays
    }
    return lambda: request.infer(feeds, share_inputs=True)


def oarlock(model: str, arrays: dict[str, Any], **settings: Any) -> Call:
    import oarlock as api

    session = api.load(model, isolate=False, **settings)
    return lambda: session.run(arrays)


def matmul(_: str, __: dict[str, Any], size: int) -> Call:
    square = np.random.default_rng(0).normal(size=(size, size)).astype("float32")
    result = np.empty_like(square)
    return lambda: np.matmul(square, square, out=result)


def median_ms(call: Call, seconds: float) -> float:
    call()
    times, end = [], time.perf_counter() + seconds
    while len(times) < 3 or time.perf_counter() < end:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def main() -> None:
    # The runtimes print on standard output too.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    kind, model, inputs, options = sys.argv[1:]
    call = globals()[kind](model, dict(np.load(inputs)), **json.loads(options))
    for line in sys.stdin:
        print(median_ms(call, float(line)), file=replies, flush=True)


if __name__ == "__main__":
    main()
