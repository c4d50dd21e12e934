"""Folders under `OARLOCK_HOME` that are built once, however many processes ask at once."""

from collections.abc import Callable
from pathlib import Path

from oarlock.core.errors import UsageError
from oarlock.core.files import home, staging_folder

_FIX = "set OARLOCK_HOME to a folder you can write to"


def cached_folder(
    kind: str,
    key: str,
    build: Callable[[Path], None],
    is_whole: Callable[[Path], bool] = Path.is_dir,
) -> Path:
    """Return the entry, calling `build` on an empty folder if it is absent or not whole."""
    entry = home() / kind / key
    if entry.is_dir() and is_whole(entry):
        return entry

    from filelock import FileLock

    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(
            "cache.unwritable", f"cannot create {entry.parent}: {error.strerror}", _FIX
        ) from error
    with staging_folder(entry.parent, _FIX) as scratch, FileLock(entry.parent / f"{key}.lock"):
        if not (entry.is_dir() and is_whole(entry)):
            (scratch / "new").mkdir()
            build(scratch / "new")
            if entry.exists():
                entry.rename(scratch / "damaged")
            (scratch / "new").rename(entry)
    return entry
