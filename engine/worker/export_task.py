"""Build a user's `paddle.nn.Layer`, run it as a dynamic graph, and save it as a static one."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import paddle

from .adapter import RefusalError
from .checkpoint import load_checkpoint
from .frames import Frame
from .old_ir import restore_functions


def carry_out(
    tensors: dict[str, Any],
    announce: Callable[[str], None],
    source: str,
    factory: str,
    weights: str | None,
    specs: list[dict[str, Any]],
    sample_count: int,
    prefix: str,
) -> Frame:
    """Inputs and outputs are keyed "<sample>/<name>" and "<sample>/<position>"."""
    paddle.set_device("cpu")
    if not paddle.framework.use_pir_api():
        restore_functions()
    announce("building the layer")
    layer = _build_layer(source, factory)
    if weights is not None:
        load_checkpoint(layer, weights)
    layer.eval()

    announce("running the dynamic graph")
    outputs = {}
    for sample in range(sample_count):
        inputs = [paddle.to_tensor(tensors[f"{sample}/{spec['name']}"]) for spec in specs]
        shapes = ", ".join(str(list(tensor.shape)) for tensor in inputs)
        fix = "check --spec against the layer's forward(); --shape sizes the dynamic dimensions"
        with (
            _blame("export.forward", f"the layer failed on inputs of shape {shapes}", fix),
            paddle.no_grad(),
        ):
            results = paddle.utils.flatten(layer(*inputs))
        arrays = [result.numpy() for result in results if isinstance(result, paddle.Tensor)]
        outputs.update({f"{sample}/{position}": array for position, array in enumerate(arrays)})

    announce("saving the static graph")
    if paddle.framework.use_pir_api():
        layer.register_forward_post_hook(
            lambda _, __, results: paddle.utils.map_structure(_kept_whole, results)
        )
    input_spec = [paddle.static.InputSpec(s["shape"], s["dtype"], s["name"]) for s in specs]
    paddle.jit.save(paddle.jit.to_static(layer, input_spec=input_spec, full_graph=True), prefix)
    return Frame({"has_weights": bool(layer.state_dict())}, outputs)


def _kept_whole(result: Any) -> Any:
    """Paddle saves a returned `x + 1` as `x`, and cannot load a graph that returns its input."""
    is_at_risk = isinstance(result, paddle.pir.Value) and (
        result.get_defining_op().name() in ("pd_op.scale", "pd_op.data")
    )
    return paddle.assign(result) if is_at_risk else result


def _build_layer(source: str, factory: str) -> Any:
    fix = "give MODULE:FACTORY or FILE.py:FACTORY, where FACTORY() returns a paddle.nn.Layer"
    with _blame("export.factory", f"cannot import {source}", fix):
        found = _import(source)
    with _blame("export.factory", f"{source} has no {factory}", fix):
        for attribute in factory.split("."):
            found = getattr(found, attribute)
    with _blame("export.factory", f"calling {factory}() failed", fix):
        layer = found if isinstance(found, paddle.nn.Layer) else found()
    if not isinstance(layer, paddle.nn.Layer):
        message = f"{factory}() returned a {type(layer).__name__}, not a paddle.nn.Layer"
        raise RefusalError("export.factory", message, fix)
    return layer


def _import(source: str) -> Any:
    sys.path.insert(0, str(Path.cwd()))
    if not source.endswith(".py"):
        return importlib.import_module(source)
    file = Path(source).absolute()
    sys.path.insert(0, str(file.parent))
    # Not under its own name: a file called "model.py" or "test.py" may shadow another module.
    spec = importlib.util.spec_from_file_location("exported_layer", file)
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _blame(code: str, what: str, fix: str) -> Iterator[None]:
    """Report an exception from the user's code by its last line of that code."""
    try:
        yield
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        ours = (str(Path(paddle.__file__).parent), str(Path(__file__).parent), sys.base_prefix, "<")
        frames = traceback.extract_tb(error.__traceback__)
        places = [
            f"\n  at {f.filename}:{f.lineno}" for f in frames if not f.filename.startswith(ours)
        ]
        reason = f"{type(error).__name__}: {str(error).strip()}".splitlines()[0][:400]
        raise RefusalError(code, f"{what}\n  {reason}{''.join(places[-1:])}", fix) from error
