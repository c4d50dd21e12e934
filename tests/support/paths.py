"""Check one export on inputs that take different paths through it."""

import tempfile
from pathlib import Path
from unittest import mock

import onnx

from oarlock.converters.translator.translate import translate
from oarlock.formats.read import read_model
from support.parity import check_model, paddle, save_function


def check_paths(function, dialect, *cases, dynamic=(0,), expect="while", **options):
    """Each case is an array, or a tuple of them. Returns the translated graph."""
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    feeds = [{f"input_{at}": array for at, array in enumerate(case)} for case in cases]
    with tempfile.TemporaryDirectory() as folder:
        # Without this, Paddle 3 declines to export a list that is both indexed and appended to.
        with mock.patch.object(paddle.base.framework, "check_if_to_static_diff_with_dygraph"):
            file = save_function(Path(folder), function, feeds[0], dialect, dynamic)
        model = read_model(file)
        assert set(expect.split()) & set(model.operators), model.operators
        for each in feeds:
            check_model(file, each, dynamic=dynamic, **options)
        return onnx.load(translate(model, Path(folder) / "translated.onnx")[0]).graph


def nodes_of(graph, op_type):
    return [node for node in graph.node if node.op_type == op_type]
