"""Build a ShuffleNetV2 `.mge` with MegEngine, and run it on a `.npy` with MegEngine Lite.

    oarlock runtimes install megengine
    python samples/shufflenet_mge.py [-o FOLDER] [-i FILE.npy] [--threads N] [--share-inputs]

Nothing is downloaded: the network is seeded, so its classes mean nothing. The folder gets
shufflenet.mge, and for batches of 1 and 4 an input and MegEngine's own output for it.
The script starts itself again in MegEngine's environment to build them.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

# ShuffleNetV2 at half width: the channels and the number of units in each stage.
STAGES = ((48, 4), (96, 8), (192, 4))


def shufflenet(rng: np.random.Generator) -> Any:
    import megengine.functional as F
    import megengine.module as M

    def conv(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> Any:
        layer = M.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
        # At momentum 0, one training pass sets the statistics, and the signal does not die out.
        norm = M.BatchNorm2d(outputs, momentum=0.0)
        layer.weight[...] = rng.standard_normal(layer.weight.shape, "float32")
        norm.bias[...] = rng.normal(1, 0.1, norm.bias.shape).astype("float32")
        return M.Sequential(layer, norm, M.ReLU() if groups == 1 else M.Identity())

    class Unit(M.Module):
        def __init__(self, inputs: int, outputs: int) -> None:
            super().__init__()
            self.half, self.halves_size = outputs // 2, inputs != outputs
            stride, half = (2 if self.halves_size else 1), self.half
            self.main = M.Sequential(
                conv(inputs if self.halves_size else half, half, 1),
                conv(half, half, 3, stride, groups=half),
                conv(half, half, 1),
            )
            self.side = M.Identity()
            if self.halves_size:
                self.side = M.Sequential(conv(inputs, inputs, 3, 2, inputs), conv(inputs, half, 1))

        def forward(self, x: Any) -> Any:
            left, right = (x, x) if self.halves_size else (x[:, : self.half], x[:, self.half :])
            pairs = F.stack([self.side(left), self.main(right)], axis=2)
            # The shuffle. The sizes are read from the tensor, which leaves the batch free.
            return pairs.reshape(pairs.shape[0], 2 * self.half, pairs.shape[3], pairs.shape[4])

    class ShuffleNet(M.Module):
        def __init__(self) -> None:
            super().__init__()
            layers, channels = [conv(3, 24, 3, 2), M.MaxPool2d(3, 2, 1)], 24
            for outputs, count in STAGES:
                layers += [Unit(outputs if at else channels, outputs) for at in range(count)]
                channels = outputs
            self.features = M.Sequential(*layers, conv(channels, 1024, 1))
            self.classifier = M.Linear(1024, 1000)
            self.classifier.weight[...] = rng.normal(0, 0.1, (1000, 1024)).astype("float32")

        def forward(self, x: Any) -> Any:
            return F.softmax(self.classifier(self.features(x).mean(axis=(2, 3))))

    return ShuffleNet()


def build(folder: Path) -> None:
    """Runs under MegEngine's Python."""
    import megengine

    def images(count: int) -> Any:
        tint = rng.standard_normal((count, 3, 1, 1), "float32")
        return rng.standard_normal((count, 3, 224, 224), "float32") + tint

    rng = np.random.default_rng(0)
    network = shufflenet(rng)
    network(megengine.tensor(images(4)))
    network.eval()
    for batch in (1, 4):
        np.save(folder / f"input_{batch}.npy", data := images(batch))
        np.savez(folder / f"expected_{batch}.npz", prob=network(megengine.tensor(data)).numpy())
    traced = megengine.jit.trace(network.forward, symbolic=True, capture_as_const=True)
    traced(megengine.tensor(images(1)))
    traced.dump(str(folder / "shufflenet.mge"), arg_names=["data"], output_names=["prob"])


def build_and_run(folder: Path, image: str | None, threads: int, share_inputs: bool) -> None:
    import oarlock
    from oarlock.engine.catalogue import RUNTIMES

    try:
        RUNTIMES["megengine"].require()
        folder.mkdir(parents=True, exist_ok=True)
        built = subprocess.run(
            [str(RUNTIMES["megengine"].interpreter()), "-I", __file__, "--build", "-o", folder],
            # Otherwise MegEngine creates a cache in the home folder, and prefers a GPU.
            env={**os.environ, "MGE_FASTRUN_CACHE_TYPE": "MEMORY", "CUDA_VISIBLE_DEVICES": ""},
            capture_output=True,
            text=True,
        )
        if built.returncode:
            sys.exit(f"error: MegEngine could not build the network:\n{built.stderr[-2000:]}")
        model, given = folder / "shufflenet.mge", image or folder / "input_1.npy"
        report = oarlock.run(model, given, threads=threads, share_inputs=share_inputs)
    except oarlock.OarlockError as error:
        sys.exit(f"error: {error.message}\nfix: {error.fix}")
    prob = report.outputs["prob"]
    print(f"size {prob.size}, argmax {prob.argmax()}, max {prob.max():.6f}, sum {prob.sum():.6f}")
    print(f"{report.settings.describe()}: {report.latency_ms:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-o", "--output", type=Path, help="keep the model in this folder")
    parser.add_argument("-i", "--input", help="a float32 .npy of shape [N, 3, 224, 224]")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--share-inputs", action="store_true", help="read the input in place")
    parser.add_argument("--build", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.build:
        build(arguments.output)
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.output or Path(scratch)
        build_and_run(folder, arguments.input, arguments.threads, arguments.share_inputs)


if __name__ == "__main__":
    main()
