"""Read the YAML (or JSON) that people and exporters write, within limits."""

import re
from pathlib import Path
from typing import Any

import yaml

from oarlock.core.errors import UsageError
from oarlock.core.text import decode_text, did_you_mean, format_bytes
from oarlock.formats.limits import MAX_NESTING, MAX_YAML_BYTES, MAX_YAML_NODES

_BaseLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_BaseLoader):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        None, None, f"{key.value} is set twice", key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# YAML 1.1 reads 1e-3 as text, as it has no dot.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+$"), "-+0123456789."
)
# PaddleDetection and PaddleSeg dump tuples with this tag.
_Loader.add_constructor("tag:yaml.org,2002:python/tuple", _Loader.construct_sequence)


def read_yaml(path: Path, code: str) -> Any:
    """Errors carry `code`, which names the kind of file, such as "config.invalid"."""
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_YAML_BYTES + 1)
    except OSError as error:
        raise UsageError(code, f"cannot read {path}: {error.strerror}", "check the path") from error
    if len(data) > MAX_YAML_BYTES:
        message = f"{path} is larger than {format_bytes(MAX_YAML_BYTES)}"
        raise UsageError(code, message, "check that this is the right file")
    # Text pasted from a web page is often indented with no-break spaces.
    text = decode_text(data).replace("\N{NO-BREAK SPACE}", " ")
    try:
        _require_bounded(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise UsageError(
            code,
            f"{path} is not valid YAML at line {line + 1}: {error.problem}",
            _fix_for("".join(text.split("\n")[line : line + 1])),
        ) from error
    except (yaml.YAMLError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise UsageError(code, f"{path} is not valid YAML: {reason}", "correct the file") from error
    # PyYAML does not check a value against its tag before converting it.
    except (LookupError, TypeError, AttributeError) as error:
        message = f"{path} is not valid YAML: a value does not fit its !!tag"
        raise UsageError(code, message, "remove the tag") from error


def _fix_for(line: str) -> str:
    if line.lstrip().startswith("```"):
        return "remove the ``` lines, which belong to the page that it was copied from"
    return "indent with spaces, not tabs" if "\t" in line else "correct that line"


def _require_bounded(text: str) -> None:
    """Check depth, and size with aliases expanded, before anything recursive sees the text."""
    open_nodes: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    total = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_nodes.pop()
            sizes[anchor] = total - start
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in open_nodes):
                raise ValueError(f"the alias *{event.anchor} is inside its own value")
            total += sizes.get(event.anchor, 0)
        total += 1
        if len(open_nodes) > MAX_NESTING or total > MAX_YAML_NODES:
            raise ValueError(
                f"it nests deeper than {MAX_NESTING} or has over {MAX_YAML_NODES:,} values"
            )


def known_keys(value: Any, keys: tuple[str, ...], where: str, code: str) -> dict[str, Any]:
    """`value` as a mapping of `keys` only. Case, and - for _, make no difference."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise UsageError(
            code,
            f"{where} should hold `key: value` lines, but holds {str(value)[:60]!r}",
            f"put a space after each colon; the keys are: {', '.join(keys)}",
        )
    mapping = {}
    for written, item in value.items():
        key = str(written).strip().lower().replace("-", "_")
        if key not in keys:
            raise UsageError(
                code,
                f"{where} has an unknown key {written!r}{did_you_mean(key, keys)}",
                f"the keys are: {', '.join(keys)}",
            )
        if key in mapping:
            raise UsageError(code, f"{where} sets {key} twice", "keep one of them")
        mapping[key] = item
    return mapping
