"""The text of an scl puzzle as data with full key names, from JSON or from the shortened form.

The shortened form leaves out quotes and empty objects, and has short keys, colours and truths.
"""

import json
import re
from typing import Any

from gridpress.formats.sudoku_sites.data import Item, object_of
from gridpress.model.errors import InputError

MAX_DEPTH = 20
MAX_LENGTH = 2_000_000

_KEYS = {
    "ce": "cells",
    "cs": "cellSize",
    "re": "regions",
    "ca": "cages",
    "v": "value",
    "l": "lines",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "wp": "wayPoints",
    "ct": "center",
    "w": "width",
    "h": "height",
    "r": "rounded",
    "th": "thickness",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "hl": "headLength",
    "fs": "fontSize",
    "te": "text",
    "t": "title",
    "vd": "videos",
    "d": "duration",
    "d2": "d",
}
_WORDS: Item = {"t": True, "true": True, "f": False, "false": False, "null": None}
_WORDS |= {"undefined": None, "#0": "#000000", "#F": "#FFFFFF"}
_COLOUR_KEY = re.compile(r"(?i:.*color)|[a-z]+C|fill|stroke")
_TOKEN = re.compile(
    r"""\s*+('(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"|[][{}:,]|[^][{}:,'"\s]++)""", re.S
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.S)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"}


def parse(text: str, hidden: list[str] | None = None) -> Item:
    """Numbers stay as they are written, so that a text such as 007 loses nothing.

    A phrase for each key that hides an earlier one joins `hidden`.
    """
    if len(text) > MAX_LENGTH:
        raise InputError(f"this SudokuPad puzzle is over {MAX_LENGTH:,} characters long")
    tokens = _Tokens(text.strip(), short=not re.match(r'\s*\{\s*"', text))
    data = tokens.value("", 0)
    if tokens.next or not isinstance(data, dict):
        raise tokens.fault("one object")
    if hidden is not None:
        hidden += tokens.hidden
    return data


def unparse(data: Item) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


class _Tokens:
    def __init__(self, text: str, short: bool) -> None:
        self.text, self.short = text, short
        self.start = self.end = 0
        self.next = ""
        self.hidden: list[str] = []
        self.take()

    def take(self) -> str:
        taken, self.start = self.next, self.end
        match = _TOKEN.match(self.text, self.end)
        if not match and self.end < len(self.text):
            raise self.fault("a closing quote")
        self.next, self.end = (match[1], match.end()) if match else ("", self.end)
        return taken

    def expect(self, token: str) -> None:
        if self.next != token:
            raise self.fault(f"'{token}'")
        self.take()

    def fault(self, wanted: str) -> InputError:
        where = f"at character {self.start + 1}"
        return InputError(f"this SudokuPad puzzle is damaged or cut off {where}: expected {wanted}")

    def value(self, key: str, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise InputError(f"this SudokuPad puzzle is nested over {MAX_DEPTH} deep")
        if self.next in ("{", "["):
            return self.fields(depth + 1) if self.take() == "{" else self.slots(depth + 1)
        if self.next in _WORDS:
            return _WORDS[self.take()]
        if _COLOUR_KEY.fullmatch(key) and re.fullmatch(r"[0-9a-fA-F]{6}", self.next):
            return f"#{self.take()}"
        return self.word()

    def word(self) -> str:
        if self.next in ("", "]", "}", "[", "{", ":", ","):
            raise self.fault("a value")
        token = self.take()
        if token[0] not in "'\"":
            return token
        text = _ESCAPE.sub(_unescaped, token[1:-1])
        # An emoji may be escaped in two halves, and nothing can print half of one.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def fields(self, depth: int) -> Item:
        pairs = []
        while self.next != "}":
            key = self.word()
            key = _KEYS.get(key, key) if self.short else key
            self.expect(":")
            pairs.append((key, self.value(key, depth)))
            if self.next != "}":
                self.expect(",")
        self.take()
        return object_of(pairs, self.hidden)

    def slots(self, depth: int) -> list[Any]:
        found: list[Any] = []
        while self.next != "]" or found:
            found.append({} if self.next in (",", "]") else self.value("", depth))
            if self.next == "]":
                break
            self.expect(",")
        self.take()
        return found


def _unescaped(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if match[1][1:] else _ESCAPES.get(match[1], match[1])
