"""A build's problems and warnings in the page's words, each with the thing that it concerns."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gridpress import api
from gridpress.web.advice import plain, plain_notes

Remark = dict[str, Any]

_UNPROVED = re.compile(r"(?:'.*' is )?not proved: (\w+)(?:; (.*))?", re.DOTALL)
_ABOUT_TRUST = re.compile(r"(?:^|; )(?:an entry under 'puzzles' with 'trust|'trust' admits)[^;]*$")
_DUPLICATE = re.compile(r"(this is (?:a duplicate of|the same puzzle as) )(.+?)(?=[,;] [a-z]+ )")
_EMPTY = "list at least one"
# Advice to write a key, where the page has a control.
_REWORDED = {
    "as 'spine:' in the book file": "under Spine",
    "its 'ink' is hard to read on its 'ground'": "the lettering is hard to read on the main colour",
    "choose another 'ink'": "choose another colour for the lettering",
    "its 'panel' is": "the panel's colour is",
    "a book needs a 'title:'": "the book needs a title",
}
# For a remark whose place names no setting. The first that fits is taken.
_SETTINGS = {
    r"a 'title:'": "title",
    r"formula for the spine": "spine",
    r"\bblurb\b": "blurb",
    r"'ink'": "cover.ink",
    r"'panel'": "cover.panel",
    r"title is too long|too long for the cover": "title",
    r"the author beside": "author",
    r"publisher's name": "publisher",
    r"spine is left blank": None,
    r"pages for notes|binds at most": "per-page",
    r"no trim that we know": "trim",
    r"\bpixels\b|\bart\b": "cover.art",
    r"^preflight|\basks for\b": "printer",
    r"\bcover\b": "cover",
}


class Remarks:
    def __init__(self, book: "api.BookFolder", folder: Path, outline: "api.BookOutline") -> None:
        self.book, self.folder = book, folder
        self.names: dict[str, str] = {}  # of sections and puzzles, by their ids
        self.keys: dict[str, str] = {}
        for number, section in enumerate(outline.sections, 1):
            self.names[section.id] = section.title or f"Section {number}"
            for puzzle in section.puzzles:  # numbered straight through, as their cards are
                self.names[puzzle.id] = puzzle.title or f"Puzzle {len(self.keys) + 1}"
                self.keys[puzzle.id] = puzzle.key

    def of(
        self, problems: "Iterable[api.InputError]", warnings: Iterable[str]
    ) -> tuple[list[Remark], list[Remark]]:
        return (
            [self._remark(each.place, each.cause) for each in problems],
            [self._remark(*self._divided(each)) for each in warnings],
        )

    def _divided(self, warning: str) -> tuple[str, str]:
        """A warning is one string, and both its place and its cause may hold a colon."""
        start = len(str(self.folder)) if warning.startswith(str(self.folder)) else 0
        place, _, cause = warning[start:].partition(": ")
        return (warning[:start] + place, cause) if start and cause else ("", warning)

    def _remark(self, place: str, cause: str) -> Remark:
        at = (self.book.locate(place) if place else None) or {}
        name = self.names.get(at.get("puzzle") or at.get("section", ""))
        remark: Remark = {"at": at, "name": name}
        if "puzzle" in at:
            remark["key"] = self.keys.get(at["puzzle"])
        if unproved := _UNPROVED.fullmatch(cause):
            notes = plain_notes([_ABOUT_TRUST.sub("", unproved[2] or "")])
            remark |= {"verdict": unproved[1], "text": self._short(" ".join(notes))}
        elif cause.startswith(_EMPTY) and "besides" not in cause:
            remark |= {"empty": True, "text": "There are no puzzles here yet."}
            if "section" not in at:  # its place is the file's first line, whatever stands there
                remark["at"] = {}
        else:
            remark["text"] = self._worded(cause)
        if not remark["name"] and at.get("setting", "cover") == "cover":
            fitting = (key for words, key in _SETTINGS.items() if re.search(words, cause))
            if setting := next(fitting, None):
                remark["at"] = {"setting": setting}
        if not remark["name"] and place != str(self.folder / "book.yaml"):
            remark["place"] = self._short(place)
        return remark

    def _worded(self, cause: str) -> str:
        def named(found: re.Match[str]) -> str:
            other = self.names.get((self.book.locate(found[2]) or {}).get("puzzle", ""))
            return found[1] + (f"“{other}”" if other else found[2])

        cause = _DUPLICATE.sub(named, cause).removeprefix("the cover: ")
        for old, new in _REWORDED.items():
            cause = cause.replace(old, new)
        return plain(self._short(cause))

    def _short(self, text: str) -> str:
        return text.replace(f"{self.folder}{os.sep}", "")
