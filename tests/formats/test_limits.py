import json

import onnx
import pytest

from oarlock.formats import limits, locate
from oarlock.formats.read import read_model
from oarlock.formats.yaml_file import read_yaml
from support.small_models import DIGITS, copy_model, linear, refusal


def grow(file, size):
    with file.open("r+b") as stream:
        stream.truncate(size)
    return file


def test_oversized_graphs_are_refused_unread(tmp_path):
    graph = copy_model(DIGITS, tmp_path) / "inference.json"
    refusal("model.too_large", read_model, grow(graph, limits.MAX_GRAPH_BYTES + 1))
    refusal(
        "model.too_large", read_model, grow(linear(tmp_path / "a.onnx"), limits.MAX_ONNX_BYTES + 1)
    )


def test_deep_json(tmp_path):
    (tmp_path / "a.json").write_text('{"base_code":' + "[" * 100_000)
    assert "nested" in refusal("model.invalid", read_model, tmp_path).message


def test_deep_pir_blocks(tmp_path):
    regions = []
    for _ in range(limits.MAX_NESTING + 2):
        op = {"#": "1.if", "A": [], "I": [], "O": [], "regions": regions}
        regions = [{"blocks": [{"args": [], "ops": [op]}]}]
    document = {"base_code": {"magic": "pir"}, "program": {"regions": regions}}
    (tmp_path / "a.json").write_text(json.dumps(document))
    assert "nested" in refusal("model.invalid", read_model, tmp_path).message


def test_deep_onnx_subgraphs(tmp_path):
    proto = onnx.load(file := linear(tmp_path / "a.onnx"))
    graph = proto.graph
    for _ in range(limits.MAX_NESTING + 1):
        graph = graph.node.add(op_type="If").attribute.add(name="then_branch").g
        graph.name = "branch"
    file.write_bytes(proto.SerializeToString())
    refusal("model.invalid", read_model, file)


def test_a_search_for_a_model_is_bounded(tmp_path, monkeypatch):
    linear(tmp_path.joinpath(*"a" * (limits.MAX_FOLDER_DEPTH + 1), "net.onnx"))
    refusal("model.not_found", read_model, tmp_path)
    assert read_model(tmp_path / "a").format == "onnx"
    monkeypatch.setattr(locate, "MAX_FOLDER_FILES", 2)
    assert "more than 2" in refusal("model.not_found", read_model, tmp_path / "a").message


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    "text",
    [
        ALIAS_BOMB,
        "[" * 100_000,
        "a: &a [*a]",
        "#" * (limits.MAX_YAML_BYTES + 1),
        "a: !!python/object/apply:os.getcwd []",
        "a: !!bool maybe",
        "a: !!timestamp soon",
        "a: !!int ''",
        "a: !!map [1]",
    ],
    ids=lambda text: text[:20],
)
def test_yaml_beyond_the_limits(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text)
    refusal("config.invalid", read_yaml, tmp_path / "a.yaml", "config.invalid")
