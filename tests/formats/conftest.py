import pytest

import oarlock
from support.small_models import onnx_file, seeded


@pytest.fixture(scope="session")
def lookup_onnx(tmp_path_factory):
    return onnx_file(
        tmp_path_factory.mktemp("lookup") / "lookup.onnx",
        "(int64[N,5] ids, float[N,5,4] bias) => (float[N,5,4] scores)",
        "rows = Gather(table, ids) sum = Add(rows, bias) scores = Softmax(sum)",
        table=seeded(30, 4),
    )


@pytest.fixture(scope="session")
def lookup_ir(lookup_onnx, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ir")
    return oarlock.convert(lookup_onnx, to="openvino", output=folder / "lookup.xml").files[0]
