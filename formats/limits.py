"""Bounds on what is read, so that a damaged or hostile file is refused quickly."""

from pathlib import Path

from oarlock.core.errors import ModelError
from oarlock.core.text import format_bytes

MIB = 1 << 20
GIB = 1 << 30

MAX_GRAPH_BYTES = 256 * MIB
# Protobuf's own limit. Larger ONNX models keep their weights in external files.
MAX_ONNX_BYTES = 2 * GIB
MAX_ARRAY_BYTES = 8 * GIB
MAX_LOG_BYTES = 256 * MIB
MAX_YAML_BYTES = 8 * MIB
MAX_YAML_NODES = 1_000_000
MAX_NESTING = 32
MAX_RANK = 32
MAX_ARCHIVE_BYTES = 32 * GIB
MAX_ARCHIVE_MEMBERS = 20_000
# Trained weights barely compress. Small archives are exempt: seeded or empty ones may.
MAX_ARCHIVE_RATIO = 200
ARCHIVE_RATIO_FLOOR = 64 * MIB
MAX_FOLDER_DEPTH = 3
MAX_FOLDER_FILES = 20_000


def read_bounded(path: Path, limit: int) -> bytes:
    size = path.stat().st_size
    if size > limit:
        raise ModelError(
            "model.too_large",
            f"{path} is {format_bytes(size)}, and the limit for such a file is "
            f"{format_bytes(limit)}",
            "check that this is the right file",
        )
    return path.read_bytes()


def require_depth(depth: int) -> None:
    if depth > MAX_NESTING:
        raise ValueError(f"its blocks are nested more than {MAX_NESTING} deep")
