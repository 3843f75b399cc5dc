"""The answer check of a Penpa+ link, to and from the answer layers that would pass it."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from gridpress.formats.penpa.styles import PICTURES

_MINE = "4I"


class Part(NamedTuple):
    """One of the check's six lists."""

    position: int
    flag: str
    layer: str
    entry: Callable[[str, Any], str]
    item: Callable[[Any], tuple[str, Any]]


def _shaded(entry: Any) -> tuple[str, Any]:
    return (str(entry[0]), entry[1]) if isinstance(entry, list) else (str(entry), 1)


def _segment(entry: str) -> tuple[str, Any]:
    return ",".join(entry.split(",")[:2]), 3


def _digit(entry: str) -> tuple[str, Any]:
    index, _, text = entry.partition(",")
    return index, [text, 2, "1"]


def _symbol(entry: str) -> tuple[str, Any]:
    index, _, code = entry.partition(",")
    name, variant = PICTURES["mine"] if code == _MINE else ("symbol", code)
    return index, [variant, name, 2]


_PARTS = (
    Part(0, "sol_surface", "surface", lambda key, _: key, _shaded),
    Part(1, "sol_loopline", "line", lambda key, _: f"{key},1", _segment),
    Part(2, "sol_loopedge", "lineE", lambda key, _: f"{key},1", _segment),
    Part(4, "sol_number", "number", lambda key, value: f"{key},{value[0]}", _digit),
    Part(5, "sol_mine", "symbol", lambda key, _: f"{key},{_MINE}", _symbol),
)


def layers_of(check: str) -> dict[str, Any]:
    lists = json.loads(check)
    return {part.layer: dict(map(part.item, lists[part.position])) for part in _PARTS}


def check_of(layers: dict[str, Any], layer: str) -> tuple[str, dict[str, bool]]:
    """The check on one answer layer, and its flags. The app compares it as text."""
    part = next(part for part in _PARTS if part.layer == layer)
    lists: list[list[str]] = [[] for _ in range(6)]
    lists[part.position] = sorted(part.entry(*item) for item in layers[layer].items())
    return json.dumps(lists, separators=(",", ":")), {part.flag: True}
