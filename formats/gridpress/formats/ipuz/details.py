"""The title, the author and the like, in both directions. Most of them are HTML."""

import re
from html import escape
from html.parser import HTMLParser

from gridpress.formats.sudoku_sites.data import Item, absent, shown
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About

FIELDS = {
    "title": "title",
    "author": "author",
    "date": "date",
    "url": "url",
    "difficulty": "difficulty",
    "notes": "notes",
    "intro": "prose",
}
_PLAIN = ("date", "url")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("br", "p", "li", "div"):
            self.pieces.append("\n")


def about_of(data: Item) -> About:
    return About(**{ours: _text(key, data.get(key)) for key, ours in FIELDS.items()})


def _text(key: str, value: object) -> str | None:
    if absent(value):
        return None
    if isinstance(value, list | dict):
        raise InputError(f"in '{key}', {shown(value)} should be text")
    # An escape in JSON can leave half of an emoji, which nothing can print.
    text = str(value).encode("utf-8", "replace").decode()
    if key == "date":
        text = re.sub(r"\A(0[1-9]|1[0-2])/([0-3][0-9])/([0-9]{4})\Z", r"\3-\1-\2", text)
    if key not in _PLAIN:
        words = _Words()
        words.feed(text.replace("<![", "&lt;!["))  # the parser raises on an unknown section
        words.close()
        text = "".join(words.pieces)
    return (text.strip() if key in ("notes", "intro") else " ".join(text.split())) or None


def written(about: About) -> Item:
    data: Item = {}
    for key, ours in FIELDS.items():
        if not (text := getattr(about, ours)):
            continue
        if key != "date":
            data[key] = text if key in _PLAIN else escape(text, quote=False).replace("\n", "<br>")
        elif day := re.fullmatch("([0-9]{4})-([0-9]{2})-([0-9]{2})", text):
            data[key] = day.expand(r"\2/\3/\1")
    return data
