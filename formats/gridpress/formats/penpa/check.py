"""The answer check of a Penpa+ link, to and from the answer layers that would pass it."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from gridpress.formats.penpa.table import CHECKED_SYMBOLS

_CODES = {symbol: code for code, symbol in CHECKED_SYMBOLS.items()}
_SINGLE, _DOUBLE = 3, 30  # styles of line


class _List(NamedTuple):
    """One of the check's six lists."""

    position: int
    entry: Callable[[str, Any], str]
    item: Callable[[Any], tuple[str, Any]]


def _shaded(entry: Any) -> tuple[str, Any]:
    return (str(entry[0]), entry[1]) if isinstance(entry, list) else (str(entry), 1)


def _segment(entry: str) -> tuple[str, Any]:
    parts = entry.split(",")
    return ",".join(parts[:2]), _DOUBLE if parts[2:] == ["2"] else _SINGLE


def _segment_entry(key: str, style: int) -> str:
    return f"{key},{2 if style == _DOUBLE else 1}"


def _digit(entry: str) -> tuple[str, Any]:
    index, _, text = entry.partition(",")
    return index, [text, 2, "1"]


def _symbol(entry: str) -> tuple[str, Any]:
    index, _, code = entry.partition(",")
    name, variant = CHECKED_SYMBOLS.get(code, ("symbol", code))
    return index, [variant, name, 2]


_LISTS = {  # by the app's layer
    "surface": _List(0, lambda key, _: key, _shaded),
    "line": _List(1, _segment_entry, _segment),
    "lineE": _List(2, _segment_entry, _segment),
    "number": _List(4, lambda key, value: f"{key},{value[0]}", _digit),
    "symbol": _List(5, lambda key, value: f"{key},{_CODES[value[1], value[0]]}", _symbol),
}


def layers_of(check: str) -> dict[str, Any]:
    lists = json.loads(check)
    return {layer: dict(map(each.item, lists[each.position])) for layer, each in _LISTS.items()}


def check_of(layers: dict[str, Any], checked: Iterable[str]) -> str:
    """The check on some of the app's layers. The app compares it as text."""
    lists: list[list[str]] = [[] for _ in range(6)]
    for layer in checked:
        position, entry, _ = _LISTS[layer]
        lists[position] = sorted(entry(*item) for item in layers[layer].items())
    return json.dumps(lists, separators=(",", ":"))
