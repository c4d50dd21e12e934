"""Export a small ranking model with three inputs as a Paddle 2.x `.pdmodel`.

    pip install "oarlock[paddle]"
    python samples/three_inputs/build.py

Its weights are seeded, not trained: it is here for its signature.
"""

from pathlib import Path

import numpy as np
import paddle
from paddle import nn

import oarlock

HERE = Path(__file__).parent
USERS, ITEMS, CONTEXT, WIDTH = 100, 500, 4, 8


class Ranker(nn.Layer):
    """How likely a user is to pick an item, and the features behind that score."""

    def __init__(self) -> None:
        super().__init__()
        self.users = nn.Embedding(USERS, WIDTH)
        self.items = nn.Embedding(ITEMS, WIDTH)
        self.mix = nn.Linear(2 * WIDTH + CONTEXT, 16)
        self.score = nn.Linear(16, 1)
        random = np.random.default_rng(0)
        for parameter in self.parameters():
            parameter.set_value(random.normal(0, 0.4, parameter.shape).astype(np.float32))

    def forward(
        self, user: paddle.Tensor, item: paddle.Tensor, context: paddle.Tensor
    ) -> tuple[paddle.Tensor, paddle.Tensor]:
        joined = paddle.concat([self.users(user), self.items(item), context], axis=1)
        features = paddle.tanh(self.mix(joined))
        return nn.functional.sigmoid(self.score(features)), features


def main() -> None:
    oarlock.export(
        f"{__file__}:Ranker",
        spec=["user:int64:-1", "item:int64:-1", f"context:float32:-1,{CONTEXT}"],
        format="pdmodel",
        output=HERE / "model",
        force=True,
    )
    inputs = {
        "user": np.array([3, 41, 99], np.int64),
        "item": np.array([0, 250, 499], np.int64),
        "context": np.random.default_rng(1).normal(size=(3, CONTEXT)).astype(np.float32),
    }
    results = Ranker()(**{name: paddle.to_tensor(array) for name, array in inputs.items()})
    names = [output.name for output in oarlock.inspect(HERE / "model").model.outputs]
    np.savez(HERE / "inputs.npz", **inputs)
    np.savez(HERE / "expected.npz", **{n: x.numpy() for n, x in zip(names, results, strict=True)})


if __name__ == "__main__":
    main()
