"""Entries under `puzzles:` and `example:` to items: links, files, folders, globs and puzzles."""

import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from gridpress.book.contents import Item
from gridpress.book.source.difficulty import ADVICE, stars_for
from gridpress.book.source.keys import ENTRY, INHERITED, among
from gridpress.book.source.report import Report, Values, matches
from gridpress.book.source.trusted import with_setters_answer
from gridpress.formats import Entry, Hints, read
from gridpress.formats.reading import is_link, natural
from gridpress.formats.yaml.nodes import Node
from gridpress.formats.yaml.reader import puzzle_fields, read_inline
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at

_SHARED = frozenset({"author", "difficulty"})  # what one entry may say of many puzzles


class Entries:
    def __init__(self, book: Path, report: Report) -> None:
        self.book = book
        self.report = report

    def items(
        self, listing: Node, hints: Hints, wishes: Values, example: bool = False
    ) -> list[Item]:
        items: list[Item] = []
        for node in listing.items():
            with self.report.noting(node):
                items += self._items(node, hints, wishes)
                if not example and isinstance(node.value, dict) and "walkthrough" in node.fields():
                    raise node.error("only an 'example' takes a 'walkthrough'")
        return items

    def _items(self, node: Node, hints: Hints, wishes: Values) -> Iterator[Item]:
        fields = (
            puzzle_fields(node, hints, ENTRY) if isinstance(node.value, dict) else {"source": node}
        )
        own = self.report.values({key: fields[key] for key in ENTRY if key in fields}, ENTRY)
        for entry in self._entries(node, fields, hints):
            self.report.inputs += entry.files
            if puzzle := entry.puzzle:
                self.report.puzzles.append(entry.source)
                stars = self._stars(puzzle.about.difficulty, entry.source, fields.get("difficulty"))
                trusted, points = own.get("trust", False), own.get("points")
                item = Item(entry.source, puzzle, trusted=trusted, stars=stars, points=points)
                item = replace(item, **wishes | among(own, INHERITED))
                yield with_setters_answer(item, own, fields, hints, self.report)
            elif error := entry.error:
                self.report.puzzles.append(place := error.place or entry.source)
                self.report.problems.append(InputError(error.cause, place))

    def _stars(self, difficulty: str | None, source: str, given: Node | None) -> int | None:
        stars = stars_for(difficulty or "")
        if difficulty and stars is None:
            cause = f"the difficulty '{difficulty[:30]}' gives no stars; {ADVICE}"
            if given:
                raise given.error(cause)
            self.report.warnings.append(warning_at(source, cause))
        return stars

    def _entries(self, node: Node, fields: dict[str, Node], hints: Hints) -> Iterator[Entry]:
        source = fields.get("source")
        plain = source and (source is node or not (source.folded or source.block))
        # Trust is given to one puzzle at a time, never to whatever a glob may come to match.
        for_many = {"source", "points", "walkthrough", *INHERITED, *_SHARED}
        if not source or not plain or fields.keys() - for_many:
            inline = {key: value for key, value in fields.items() if key not in ENTRY}
            yield read_inline(replace(node, value=inline), hints)
            return
        about = {key: fields[key].text().strip() for key in _SHARED if key in fields}
        for entry in self._named(source, hints):
            if about and entry.puzzle:
                puzzle = replace(entry.puzzle, about=replace(entry.puzzle.about, **about))
                entry = replace(entry, puzzle=puzzle)
            yield entry

    def _named(self, node: Node, hints: Hints) -> Iterator[Entry]:
        name = node.text().strip()
        if name == "-":
            raise InputError("a book lists links and files, not standard input")
        path = hints.folder / name
        if name and os.path.exists(path):  # noqa: PTH110 - Path's refuses a long link
            if path.is_dir():
                self.report.globs.append(("**/*", path))
            yield from read(name, hints)
        elif is_link(name) or not _is_glob(name):
            for entry in read(name, hints):
                error = entry.error and node.error(
                    entry.error.cause if is_link(name) else str(entry.error)
                )
                yield replace(entry, source=node.place, error=error)
        else:
            for match in self._matches(name, hints):
                yield from read(str(match), hints)

    def _matches(self, pattern: str, hints: Hints) -> list[Path]:
        folder = hints.folder
        start = folder.joinpath(*takewhile(lambda part: not _is_glob(part), Path(pattern).parts))
        if os.path.isdir(start):  # noqa: PTH112
            hints.admit(start)
        self.report.globs.append((pattern, folder))
        files = [path for path in matches(pattern, folder) if not self.book.samefile(folder / path)]
        if not files:
            raise InputError(f"no file matches '{pattern[:80]}'; paths start at the book's folder")
        return sorted(files, key=natural)


def _is_glob(name: str) -> bool:
    return any(sign in name for sign in "*?[")
