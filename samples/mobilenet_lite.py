"""Take MobileNetV1 from a Paddle layer to a Paddle Lite `.nb`, compared with Paddle on the way.

    pip install "oarlock[paddle]" && oarlock runtimes install paddle-lite
    python samples/mobilenet_lite.py -o FOLDER [--target x86|arm] [--format pir|pdmodel]

The folder gets the exported model in paddle/, and mobilenet_v1.nb. The network is that of
mobilenet_v1.py: seeded, unless --weights is given.
"""

import argparse
from pathlib import Path

import oarlock


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-o", "--output", type=Path, required=True, help="the folder to write")
    parser.add_argument("--target", choices=["x86", "arm"], help="by default, this host's")
    parser.add_argument("--format", choices=["pir", "pdmodel"], default="pir")
    parser.add_argument("--weights", help="a .pdparams of paddle.vision.models.MobileNetV1")
    parser.add_argument("--force", action="store_true", help="replace the files of an earlier run")
    arguments = parser.parse_args()

    exported, lite = arguments.output / "paddle", arguments.output / "mobilenet_v1.nb"
    oarlock.export(
        f"{Path(__file__).with_name('mobilenet_v1.py')}:classifier",
        weights=arguments.weights,
        spec="image:float32:-1,3,224,224",
        format=arguments.format,
        output=exported,
        force=arguments.force,
    )
    converted = oarlock.convert(
        exported, to="paddle-lite", target=arguments.target, output=lite, force=arguments.force
    )
    for finding in converted.findings:
        print(f"{finding.status}  {finding.message}")
    print(f"wrote {lite}")

    if all(route.obstacle is None for route in oarlock.inspect(lite).routes):
        report = oarlock.run(lite, fill="ones")
        (probabilities,) = report.outputs.values()
        print(f"on all ones: class {probabilities.argmax()}, probability {probabilities.max():.6f}")


if __name__ == "__main__":
    try:
        main()
    except oarlock.OarlockError as error:
        raise SystemExit(f"error: {error.message}\nfix: {error.fix}") from error
