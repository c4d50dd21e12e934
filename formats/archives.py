"""Unpack a model archive into the cache, safely and within limits."""

import lzma
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from oarlock.core.cache import cached_folder
from oarlock.core.errors import ModelError
from oarlock.core.files import content_hash
from oarlock.core.text import format_bytes
from oarlock.formats import limits

_DAMAGED = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError)
_INDEX = ".unpacked"


def unpack(archive: Path) -> Path:
    key = content_hash([archive])[:32]
    return cached_folder("archives", key, lambda folder: _extract(archive, folder), _is_whole)


def _listing(folder: Path) -> bytes:
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.name != _INDEX)
    lines = (f"{file.stat().st_size} {str(file.relative_to(folder))!r}\n" for file in files)
    return "".join(lines).encode()


def _is_whole(folder: Path) -> bool:
    """Cache cleaners delete single files."""
    return (folder / _INDEX).is_file() and (folder / _INDEX).read_bytes() == _listing(folder)


def _extract(archive: Path, folder: Path) -> None:
    by_ratio = max(archive.stat().st_size * limits.MAX_ARCHIVE_RATIO, limits.ARCHIVE_RATIO_FLOOR)
    allowed = min(by_ratio, limits.MAX_ARCHIVE_BYTES)
    total = 0
    try:
        for count, (name, size, stream) in enumerate(_members(archive), 1):
            total += size
            if count > limits.MAX_ARCHIVE_MEMBERS:
                raise _refusal(archive, f"holds more than {limits.MAX_ARCHIVE_MEMBERS:,} entries")
            if total > allowed:
                raise _refusal(archive, f"expands to more than {format_bytes(allowed)}")
            path = PurePosixPath(name.replace("\\", "/"))
            if path.is_absolute() or ".." in path.parts or len(path.parts) > limits.MAX_NESTING:
                raise _refusal(archive, f"has an entry outside its folder or too deep: {name}")
            if stream is not None:
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with (folder / path).open("wb") as target:
                    shutil.copyfileobj(stream, target)
    # zipfile raises RuntimeError for an encrypted entry or an unknown compression method.
    except (*_DAMAGED, RuntimeError, ValueError) as error:
        reason = str(error).partition("\n")[0].rstrip(":") or "it is cut short"
        raise ModelError(
            "archive.invalid",
            f"cannot unpack {archive}: {reason}",
            "download it again, and check that the cache folder has room",
        ) from error
    (folder / _INDEX).write_bytes(_listing(folder))


def _members(archive: Path) -> Iterator[tuple[str, int, IO[bytes] | None]]:
    """Each entry's name, size and content; None for a folder. Links are never created."""
    with archive.open("rb") as stream:
        is_zip = stream.read(2) == b"PK"
    if is_zip:
        with zipfile.ZipFile(archive) as zipped:
            for info in zipped.infolist():
                if stat.S_ISLNK(info.external_attr >> 16):
                    raise _refusal(archive, f"holds a link: {info.filename}")
                with zipped.open(info) as content:
                    yield info.filename, info.file_size, None if info.is_dir() else content
        return
    with tarfile.open(archive) as tar:
        for member in tar:
            if not member.isfile() and not member.isdir():
                raise _refusal(archive, f"holds a link or a device: {member.name}")
            yield member.name, member.size, tar.extractfile(member)


def _refusal(archive: Path, reason: str) -> ModelError:
    return ModelError(
        "archive.unsafe",
        f"{archive} was not unpacked: it {reason}",
        "if you trust it, unpack it yourself and pass the folder",
    )
