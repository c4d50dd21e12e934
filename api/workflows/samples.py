"""The samples of a command: the inputs given, or each file of a `--data` folder."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from oarlock.core.errors import InputError
from oarlock.core.finding import Finding
from oarlock.core.model import Model
from oarlock.core.text import count_of, first_few
from oarlock.engine.array_files import is_array_file
from oarlock.engine.batching import batched_inputs, join_inputs
from oarlock.workflows.inputs import Sample, gather_sample, is_image_file, named_sources
from oarlock.workflows.options import InputOptions, InputSources

# A file with such a name is never passed over: if it is damaged, the user must hear of it.
_SAMPLE_SUFFIXES = (".npy", ".npz", ".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")


def iter_samples(
    model: Model, sources: InputSources, options: InputOptions, default_fill: str | None
) -> Iterator[Sample]:
    """Files are read one at a time. With `data`, `sources` give the inputs that all share."""
    shared = list(named_sources(sources))
    if (data := options.get("data")) is None:
        yield gather_sample(model, shared, options, default_fill)
        return
    folder = Path(data).expanduser()
    files, notes = _data_files(folder)
    others = [spec.name for spec in model.inputs if spec.name not in dict(shared)]
    for file in files:
        label = file.relative_to(folder).as_posix()
        name = others[0] if len(others) == 1 and shared and file.suffix == ".npy" else ""
        try:
            sample = gather_sample(model, [(name, file), *shared], options, default_fill)
        except InputError as error:
            if str(file) in error.message:
                raise
            raise InputError(error.code, f"{file}: {error.message}", error.fix) from error
        yield replace(sample, label=label, findings=(*notes, *sample.findings))


def first_sample(model: Model, sources: InputSources, options: InputOptions) -> Sample:
    return next(iter_samples(model, sources, options, "random"))


def gather_batch(model: Model, sources: InputSources, options: InputOptions, size: int) -> Sample:
    """Up to `size` samples as one batch. Those that differ in shape from the first are left out."""
    first, *others = itertools.islice(iter_samples(model, sources, options, "random"), size)
    if not batched_inputs(model.inputs):
        return first

    def sizes(sample: Sample) -> list[tuple[int, ...]]:
        return [array.shape[1:] for array in sample.tensors.arrays.values()]

    alike = [first, *(sample for sample in others if sizes(sample) == sizes(first))]
    notes = []
    if len(alike) <= len(others):
        message = f"files of another shape than {first.label} were left out of the batch"
        notes.append(Finding("input.data", "pass", message))
    joined = join_inputs(model.inputs, [sample.tensors for sample in alike])
    return replace(first, tensors=joined, findings=(*first.findings, *notes))


def _data_files(folder: Path) -> tuple[list[Path], list[Finding]]:
    if not folder.is_dir():
        raise InputError("input.data", f"{folder} is not a folder", "give a single file with -i")
    files: list[Path] = []
    others: list[Path] = []
    for file in sorted(folder.rglob("*")):
        if file.is_file() and not any(
            part.startswith(".") for part in file.relative_to(folder).parts
        ):
            is_sample = file.suffix.lower() in _SAMPLE_SUFFIXES or is_image_file(file)
            (files if is_sample or (not file.suffix and is_array_file(file)) else others).append(
                file
            )
    if not files:
        raise InputError(
            "input.data", f"{folder} holds no images, .npy or .npz files", "check --data"
        )
    message = f"{count_of(len(files), 'sample')} in {folder}"
    if others:
        message += f"; passed over {first_few([file.name for file in others], 3)}"
    return files, [Finding("input.data", "pass", message)]
