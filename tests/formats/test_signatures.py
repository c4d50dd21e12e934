"""What the ONNX and OpenVINO readers make of a graph."""

import shutil

import onnx
import pytest

from oarlock.formats.output_roles import output_roles
from oarlock.formats.read import read_model
from support.small_models import DIGITS, RANKER, linear, onnx_file, refusal


@pytest.mark.parametrize("fixture", ["lookup_onnx", "lookup_ir"])
def test_signature_id_table_and_softmax(request, fixture):
    model = read_model(request.getfixturevalue(fixture))
    assert [(spec.name, spec.dtype, spec.shape) for spec in (*model.inputs, *model.outputs)] == [
        ("ids", "int64", (-1, 5)),
        ("bias", "float32", (-1, 5, 4)),
        ("scores", "float32", (-1, 5, 4)),
    ]
    assert [spec.id_table and spec.id_table.rows for spec in model.inputs] == [30, None]
    assert model.operators["Gather"] == 1
    assert output_roles(model)["scores"].softmax_axis in (-1, 2)


def test_paddle_id_tables_and_softmax():
    ranker = read_model(RANKER / "model")
    assert [spec.id_table and spec.id_table.rows for spec in ranker.inputs] == [100, 500, None]
    assert [role.softmax_axis for role in output_roles(ranker).values()] == [None, None]
    assert [role.softmax_axis for role in output_roles(read_model(DIGITS / "model")).values()] == [
        -1
    ]


def test_an_output_that_no_input_reaches_is_constant(tmp_path):
    signature = "(float[N] x) => (float[N] y, float[1] version)"
    file = onnx_file(
        tmp_path / "a.onnx", signature, "y = Neg(x) version = Constant<value=float[1]{2}>()"
    )
    assert [role.is_constant for role in output_roles(read_model(file)).values()] == [False, True]


def test_initializers_listed_as_inputs_are_not_inputs(tmp_path):
    proto = onnx.load(file := linear(tmp_path / "old.onnx"))
    proto.graph.input.append(
        onnx.helper.make_tensor_value_info("w", onnx.TensorProto.FLOAT, [4, 3])
    )
    onnx.save(proto, file)
    assert [spec.name for spec in read_model(file).inputs] == ["x"]


@pytest.fixture
def ir(lookup_ir, tmp_path):
    return shutil.copytree(lookup_ir.parent, tmp_path / "ir") / lookup_ir.name


def test_ir_is_named_by_folder_weights_or_prefix(ir):
    for name in (ir.parent, ir.with_suffix(".bin"), ir.with_suffix("")):
        assert read_model(name).files == (ir, ir.with_suffix(".bin"))


def test_damaged_ir_weights(ir):
    weights = ir.with_suffix(".bin")
    data = weights.read_bytes()
    for content, code in (
        (data[:-1], "weights.truncated"),
        (data + b"\0", "weights.mismatch"),
        (b"version https://git-lfs.github.com/spec/v1\n", "weights.invalid"),
    ):
        weights.write_bytes(content)
        assert read_model(ir).weights_error.code == code
    weights.unlink()
    assert read_model(ir).weights_error.code == "weights.missing"


def test_xml_entities_are_not_expanded(ir):
    ir.write_text('<!-- --><!DOCTYPE net [<!ENTITY a "aaaa">]><!-- --><net name="&a;"/>')
    refusal("model.invalid", read_model, ir)
