"""The keyword arguments that the workflows share."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

PathLike: TypeAlias = str | os.PathLike[str]
# Arrays or files by input name, or files as on the command line: "photo.npy", "x=photo.npy".
InputSources: TypeAlias = Mapping[str, Any] | Sequence[PathLike] | PathLike | None
# Told what is starting, how many steps are done, and how many there are.
Progress: TypeAlias = Callable[[str, int, int], None]


class TuningOptions(TypedDict, total=False):
    """None, or leaving a key out, takes the value from `config`, or else the default."""

    ir_optim: bool | None
    memory_optim: bool | None
    share_inputs: bool | None
    compile: bool | None
    onednn_cache: int | None
    delete_passes: Sequence[str] | None
    precision: str | None
    timeout: float | None
    config: PathLike | None


class SettingOptions(TuningOptions, total=False):
    runtime: str | None
    threads: int | None
    onednn: bool | None


class InputOptions(TypedDict, total=False):
    """In `lod` and `shape`, the empty name stands for a model's only input."""

    lod: Mapping[str, Sequence[Any]] | None
    shape: Mapping[str, Sequence[int]] | None
    fill: str | None
    seed: int
    data: PathLike | None
    preprocess: PathLike | None


class RunOptions(SettingOptions, InputOptions, total=False):
    pass


class BenchOptions(TuningOptions, InputOptions, total=False):
    pass


def require_known(options: Mapping[str, Any], allowed: type) -> None:
    """`**options` would otherwise swallow a misspelt keyword."""
    if unknown := options.keys() - allowed.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def no_progress(step: str, done: int, total: int) -> None:
    pass
