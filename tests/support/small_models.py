"""The samples, and small ONNX models written in ONNX's own text syntax."""

import shutil

import numpy as np
import onnx
import onnx.parser
import pytest

from oarlock import OarlockError
from support.shared import SAMPLES

DIGITS = SAMPLES / "digits"
RANKER = SAMPLES / "three_inputs"


def copy_model(sample, folder):
    return shutil.copytree(sample / "model", folder / "model")


def arrays_in(file):
    with np.load(file) as arrays:
        return dict(arrays)


def seeded(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype("float32")


def onnx_file(path, signature, body, **weights):
    """As in onnx_file(path, "(float[N,4] x) => (float[N,4] y)", "y = Mul(x, w)", w=array)."""
    model = onnx.parser.parse_model(
        f'<ir_version: 8, opset_import: ["" : 17]> net {signature} {{ {body} }}'
    )
    for name, array in weights.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(array), name))
    path.parent.mkdir(parents=True, exist_ok=True)
    onnx.save(model, path)
    return path


def linear(path, then="y = Identity(h)", batch="N", **weights):
    """From x [batch, 4] to h = x @ w [batch, 3], and `then` on to y."""
    signature = f"(float[{batch},4] x) => (float[{batch},3] y)"
    return onnx_file(path, signature, f"h = MatMul(x, w) {then}", **{"w": seeded(4, 3)} | weights)


def refusal(code, action, *arguments, **options):
    """The error that `action` raises, which must have this code, and a fix."""
    with pytest.raises(OarlockError) as caught:
        action(*arguments, **options)
    assert caught.value.code == code, caught.value
    assert caught.value.fix
    return caught.value


def statuses(report, code):
    return [finding.status for finding in report.findings if finding.code == code]


def messages(report, code):
    return "\n".join(finding.message for finding in report.findings if finding.code == code)
