"""`Config`: Paddle's switches, recorded and turned into settings."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from oarlock.core.errors import ModelError, UnsupportedError, UsageError
from oarlock.core.model import Model
from oarlock.core.settings import Settings
from oarlock.core.text import detail_lines
from oarlock.formats.paddle_model import read_paddle
from oarlock.formats.read import read_model
from oarlock.inference.enums import PrecisionType
from oarlock.workflows.options import PathLike


@dataclass(frozen=True)
class Choices:
    """Frozen, so that a predictor is not affected by what happens to its `Config` later."""

    model_dir: str = ""
    prog_file: str = ""
    params_file: str = ""
    settings: Settings = Settings()  # noqa: RUF009
    isolate: bool = False
    is_quiet: bool = False

    def read_model(self) -> Model:
        if not (path := self.prog_file or self.model_dir):
            raise UsageError("model.not_found", "the Config names no model", "call set_model()")
        model = read_model(path)
        weights = Path(self.params_file) if self.params_file and model.weights else None
        if weights is None or not model.is_paddle or weights == model.combined_weights:
            return model
        if not weights.is_file():
            raise ModelError(
                "weights.missing",
                f"the weights file {weights} does not exist",
                "give the graph file, then the weights file of the same export",
            )
        return read_paddle(model.graph_file, model.format == "paddle-pir", weights)


def _refuse(device: str) -> Callable[..., NoReturn]:
    def enable(*_: object, **__: object) -> NoReturn:
        raise UnsupportedError(
            "runtime.unsupported",
            f"{device} was asked for, but oarlock runs models on CPUs only",
            "call disable_gpu() in its place, or keep paddle.inference for this model",
        )

    return enable


class Config:
    """Takes a folder or bundle, a graph and its weights, a folder and a prefix, or a `Config`."""

    Precision = PrecisionType

    def __init__(
        self, model: "PathLike | Config | None" = None, params: PathLike | None = None
    ) -> None:
        self.choices: Choices = model.choices if isinstance(model, Config) else Choices()
        if model is not None and not isinstance(model, Config):
            self.set_model(model, params)

    def set_model(self, model: PathLike, params: PathLike | None = None) -> None:
        if params is None:
            self.choices = replace(
                self.choices, model_dir=os.fspath(model), prog_file="", params_file=""
            )
            return
        if Path(model).is_dir():
            prefix = Path(model, params)
            suffix = ".json" if Path(f"{prefix}.json").exists() else ".pdmodel"
            model, params = f"{prefix}{suffix}", f"{prefix}.pdiparams"
        self.set_prog_file(model)
        self.set_params_file(params)

    def set_prog_file(self, path: PathLike) -> None:
        self.choices = replace(self.choices, prog_file=os.fspath(path))

    def set_params_file(self, path: PathLike) -> None:
        self.choices = replace(self.choices, params_file=os.fspath(path))

    def set_model_buffer(self, *_: object) -> NoReturn:
        # Such models are usually kept encrypted, and the conversion cache would hold them plain.
        raise UnsupportedError(
            "runtime.unsupported",
            "a model cannot be loaded from memory",
            "write it to a folder, and give that to set_model()",
        )

    def model_dir(self) -> str:
        return self.choices.model_dir

    def prog_file(self) -> str:
        return self.choices.prog_file

    def params_file(self) -> str:
        return self.choices.params_file

    def set_runtime(self, name: str) -> None:
        """Not in Paddle. By default a bundle's own choice, and otherwise ONNX Runtime."""
        self._use(replace(self.choices.settings, runtime=name))

    def enable_isolation(self, x: bool = True) -> None:
        """Not in Paddle. Run in a supervised worker, so that a crash becomes an exception."""
        self.choices = replace(self.choices, isolate=x)

    def set_cpu_math_library_num_threads(self, count: int) -> None:
        self._use(replace(self.choices.settings, threads=max(count, 1)))

    def cpu_math_library_num_threads(self) -> int:
        return self.choices.settings.threads or 1

    def enable_onednn(self) -> None:
        self._use(replace(self.choices.settings, onednn=True))

    def disable_onednn(self) -> None:
        self._use(replace(self.choices.settings, onednn=False))

    def onednn_enabled(self) -> bool:
        return self.choices.settings.onednn is not False

    def set_onednn_cache_capacity(self, capacity: int = 0) -> None:
        self._use(replace(self.choices.settings, onednn_cache=capacity))

    def enable_onednn_bfloat16(self) -> None:
        self._use(replace(self.choices.settings, precision="bf16"))

    enable_mkldnn = enable_onednn
    disable_mkldnn = disable_onednn
    mkldnn_enabled = onednn_enabled
    set_mkldnn_cache_capacity = set_onednn_cache_capacity
    enable_mkldnn_bfloat16 = enable_onednn_bfloat16

    def switch_ir_optim(self, x: bool = True) -> None:
        self._use(replace(self.choices.settings, ir_optim=None if x else False))

    def ir_optim(self) -> bool:
        return self.choices.settings.ir_optim is not False

    def enable_memory_optim(self, x: bool = True) -> None:
        self._use(replace(self.choices.settings, memory_optim=x))

    def delete_pass(self, name: str) -> None:
        settings = self.choices.settings
        self._use(replace(settings, delete_passes=(*settings.delete_passes, name)))

    def disable_glog_info(self) -> None:
        self.choices = replace(self.choices, is_quiet=True)

    def glog_info_disabled(self) -> bool:
        return self.choices.is_quiet

    def use_gpu(self) -> bool:
        return False

    use_xpu = tensorrt_engine_enabled = use_gpu

    def summary(self) -> str:
        choices, settings = self.choices, self.choices.settings
        rows = {
            "model": choices.prog_file or choices.model_dir,
            "params_file": choices.params_file,
            "runtime": settings.runtime,
            "isolated": choices.isolate,
            "cpu_math_thread": self.cpu_math_library_num_threads(),
            "enable_mkldnn": self.onednn_enabled(),
            "precision": settings.precision or "fp32",
            "use_gpu": False,
            "ir_optim": self.ir_optim(),
            "memory_optim": settings.memory_optim,
            "deleted_passes": ", ".join(settings.delete_passes),
        }
        return detail_lines([(name, str(value)) for name, value in rows.items() if value != ""])

    def _use(self, settings: Settings) -> None:
        self.choices = replace(self.choices, settings=settings)

    def _no_effect(self, *_: object, **__: object) -> None:
        """Accepted so that programs keep working. It steers machinery that only Paddle has."""

    disable_gpu = switch_use_feed_fetch_ops = switch_specify_input_names = _no_effect
    switch_ir_debug = enable_new_ir = enable_new_executor = set_optimization_level = _no_effect
    set_optim_cache_dir = enable_save_optim_model = use_optimized_model = _no_effect
    set_mkldnn_op = set_onednn_op = set_bfloat16_op = enable_profile = _no_effect
    disable_mkldnn_fc_passes = disable_onednn_fc_passes = _no_effect
    enable_mkldnn_int8 = enable_onednn_int8 = _no_effect
    enable_onnxruntime = disable_onnxruntime = enable_ort_optimization = _no_effect

    enable_use_gpu = _refuse("a GPU")
    enable_tensorrt_engine = _refuse("TensorRT")
    enable_xpu = _refuse("an XPU")
    enable_ipu = _refuse("an IPU")
    enable_custom_device = _refuse("a custom device")
