"""A build's problems and warnings in the page's words, each with the thing that it concerns."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gridpress import api
from gridpress.web.advice import plain

Remark = dict[str, Any]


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
            [self._remark(each.place, api.Notice(each.cause)) for each in problems],
            [self._remark(each.place, each) for each in map(api.Notice, warnings)],
        )

    def _remark(self, place: str, notice: "api.Notice") -> Remark:
        at = (self.book.locate(place) if place else None) or {}
        empty = notice.setting == "puzzles"
        if empty and "section" not in at:  # its place is the file's first line, whatever is there
            at = {}
        elif notice.setting and not empty:
            at = {"setting": notice.setting}
        name = self.names.get(at.get("puzzle") or at.get("section", ""))
        remark: Remark = {"at": at, "name": name, "text": self._worded(notice)}
        if "puzzle" in at:
            remark["key"] = self.keys.get(at["puzzle"])
        if notice.verdict:
            remark["verdict"] = notice.verdict
        if code := (notice.suggests or {}).get("solution-code"):
            remark["code"] = code
        if empty:
            remark["empty"] = True
        if not name and place != str(self.folder / "book.yaml"):
            remark["place"] = self._short(place)
        return remark

    def _worded(self, notice: "api.Notice") -> str:
        text, twin = notice.plain, notice.twin and self.book.locate(notice.twin)
        if twin and (name := self.names.get(twin.get("puzzle", ""))):
            text = text.replace(notice.twin, f"“{name}”")
        return plain(self._short(text))

    def _short(self, text: str) -> str:
        return text.replace(f"{self.folder}{os.sep}", "")
