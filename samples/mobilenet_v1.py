"""Export MobileNetV1 and print its 1,000 probabilities for an all-ones 1x3x224x224 input.

    pip install "oarlock[paddle]"
    python samples/mobilenet_v1.py [-o FOLDER] [--weights FILE.pdparams] [--runtime NAME]

Nothing is downloaded. Without --weights the network is seeded, so its classes mean nothing.
"""

import argparse
import tempfile

import numpy as np

import oarlock


def classifier() -> object:
    # Only the export worker calls this, so the script itself never loads Paddle.
    import paddle

    class Classifier(paddle.vision.models.MobileNetV1):
        def forward(self, image: paddle.Tensor) -> paddle.Tensor:
            return paddle.nn.functional.softmax(super().forward(image))

    paddle.seed(0)
    layer = Classifier(num_classes=1000)
    # With BatchNorm's initial statistics the signal dies out, to logits near 1e-16, and every
    # probability is 0.001. One training pass at momentum 0 sets them to what each layer sees.
    for each in layer.sublayers():
        if isinstance(each, paddle.nn.BatchNorm2D):
            each._momentum = 0.0
    with paddle.no_grad():
        layer(paddle.randn([4, 3, 224, 224]) + paddle.randn([4, 3, 1, 1]))
    return layer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-o", "--output", help="keep the exported model in this folder")
    parser.add_argument("--weights", help="a .pdparams of paddle.vision.models.MobileNetV1")
    parser.add_argument("--runtime", default="auto")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.output or scratch
        oarlock.export(
            f"{__file__}:classifier",
            weights=arguments.weights,
            spec="image:float32:-1,3,224,224",
            output=folder,
        )
        with oarlock.load(folder, runtime=arguments.runtime) as session:
            (probabilities,) = session.run({"image": np.ones((1, 3, 224, 224), "float32")}).values()
    for index, probability in enumerate(probabilities[0]):
        print(f"{index}\t{probability:.6e}")


if __name__ == "__main__":
    try:
        main()
    except oarlock.OarlockError as error:
        raise SystemExit(f"error: {error.message}\nfix: {error.fix}") from error
