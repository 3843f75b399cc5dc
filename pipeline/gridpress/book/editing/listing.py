"""The puzzles that a book file lists, read just as `build` reads them, and remembered."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from gridpress.book.editing.document import Route
from gridpress.book.editing.files import BOOK, Confines, Stamp, stamp_of
from gridpress.book.editing.pieces import line_of, lines_in
from gridpress.book.editing.spans import plain
from gridpress.book.source import keys
from gridpress.book.source.entries import Entries
from gridpress.book.source.generated import FOLDER, GeneratedPuzzles
from gridpress.book.source.report import Report, Values, matches
from gridpress.formats import Entry, Hints
from gridpress.formats.reading import is_link
from gridpress.formats.yaml.nodes import Node
from gridpress.formats.yaml.own_rules import defined_in
from gridpress.formats.yaml.reader import hints_in
from gridpress.generate.batch import Batch
from gridpress.generate.run import Generated, RunOptions
from gridpress.jobs.cache import key_of
from gridpress.model.errors import InputError
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle

_REMEMBERED = 5000  # entries


@dataclass(slots=True)
class Watched:
    """What a reading rests on, as it was found."""

    files: dict[Path, Stamp] = field(default_factory=dict)
    globs: dict[tuple[str, Path], list[Path]] = field(default_factory=dict)

    def add(self, path: Path) -> None:
        if path not in self.files:
            self.files[path] = stamp_of(path)

    def include(self, other: "Watched") -> None:
        self.files, self.globs = other.files | self.files, other.globs | self.globs

    def holds(self) -> bool:
        return all(stamp_of(path) == stamp for path, stamp in self.files.items()) and all(
            sorted(matches(*glob)) == found for glob, found in self.globs.items()
        )


@dataclass(slots=True)
class Listed:
    """What one entry under `puzzles`, or one request under `generate`, stands for."""

    entries: list[Entry]
    keys: list[str]
    values: Values  # its own, of `keys.ENTRY`
    problems: list[InputError]
    watched: Watched
    unmade: int = 0  # puzzles that the next build will generate


@dataclass(frozen=True, slots=True)
class Slot:
    """One puzzle of a section."""

    route: Route  # of its entry or request
    node: Node
    listed: Listed
    index: int

    @property
    def entry(self) -> Entry:
        return self.listed.entries[self.index]

    @property
    def generated(self) -> bool:
        return self.route[-2] == "generate"

    @property
    def alone(self) -> bool:
        """Whether its entry names this puzzle and could name no other."""
        return not (self.generated or self.listed.entries[1:] or self.listed.watched.globs)


@dataclass(slots=True)
class ListedSection:
    route: Route  # empty, if the book is one list
    node: Node
    values: Values
    hints: Hints
    slots: list[Slot] = field(default_factory=list)
    unmade: int = 0


@dataclass(slots=True)
class ListedBook:
    values: Values
    hints: Hints
    sections: list[ListedSection]
    problems: list[InputError]
    watched: Watched


class _EveryEntry(Entries):
    """Keeps those that cannot be read, too, each in its place."""

    seen: list[Entry]

    def _entries(self, node: Node, fields: dict[str, Node], hints: Hints) -> Iterator[Entry]:
        self.seen = list(super()._entries(node, fields, hints))
        return (entry for entry in self.seen if entry.puzzle)


class _SavedPuzzles(GeneratedPuzzles):
    """Makes nothing."""

    unmade = 0

    def _puzzles(self, request: Batch, place: str) -> list[Generated]:
        self.store.admit(self.store.path)
        self.report.globs.append((f"{request.name}-*.yaml", self.store.path))
        kept = [made for made in self.store.kept(request) if made.number <= request.count]
        self.unmade = request.count - len(kept)
        return kept


class Lister:
    def __init__(self, files: Confines) -> None:
        self.files, self.book = files, files.folder / BOOK
        self._known: dict[str, Listed] = {}

    def read(self, root: Node) -> ListedBook:
        report, hints = Report(), Hints(folder=self.files.folder, admit=self.files.admit)
        values = report.values(fields := root.fields(), keys.BOOK)
        if "title" not in fields:
            report.problems.append(root.error("a book needs a 'title:'"))
        with report.noting(root):
            hints = replace(hints, defined=tuple(defined_in(values)))
        book = ListedBook(values, hints, [], report.problems, Watched())
        if "sections" not in fields:
            own = {key: value for key, value in values.items() if key in keys.CONTENT}
            book.sections.append(self._section(book, (), root, own, report))
        for index, node in enumerate(fields["sections"].items() if "sections" in fields else ()):
            own = {}
            with report.noting(node):
                own = report.values(node.fields(), keys.SECTION)
            book.sections.append(self._section(book, ("sections", index), node, own, report))
        return book

    def _section(
        self, book: ListedBook, route: Route, node: Node, values: Values, report: Report
    ) -> ListedSection:
        section = ListedSection(route, node, values, book.hints)
        with report.noting(node):
            section.hints = hints_in(values, book.hints)
        examples: list[Puzzle] = []
        stars = book.values.get("stars", True)
        given = values.get("example") or book.values.get("example")
        for each in given.items() if given and given.value not in ("none", "None") else ():
            book.watched.include((listed := self.listed(each, section.hints)).watched)
            examples += [entry.puzzle for entry in listed.entries if entry.puzzle]
        for key in ("puzzles", "generate"):
            for index, each in enumerate(values[key].items() if key in values else ()):
                listed = self.listed(each, section.hints, key == "generate", stars)
                if listed.watched.files or listed.watched.globs:
                    book.watched.include(listed.watched)
                report.problems += listed.problems
                section.unmade += listed.unmade
                slots = (
                    Slot((*route, key, index), each, listed, n) for n in range(len(listed.entries))
                )
                # A folder may hold the example too, which is then not among the puzzles.
                section.slots += [s for s in slots if s.alone or s.entry.puzzle not in examples]
        return section

    def listed(self, node: Node, hints: Hints, request: bool = False, stars: bool = True) -> Listed:
        said = repr((plain(node), node.block, node.folded, request, request and stars, hints))
        for name in (said, f"{node.line} {said}"):
            if (known := self._known.pop(name, None)) and known.watched.holds():
                self._known[name] = known
                return known
        listed = self._read(node, hints, request, stars)
        faulty = listed.problems or any(entry.error for entry in listed.entries)
        self._known[f"{node.line} {said}" if faulty else said] = listed  # an error names its line
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return listed

    def _read(self, node: Node, hints: Hints, request: bool, stars: bool) -> Listed:
        report, watched, one = Report(), Watched(), replace(node, value=[node])

        def admit(path: Path) -> None:
            self.files.admit(path)
            if not os.path.isdir(path):  # noqa: PTH112 - Path's raises for a name that is too long
                watched.add(path)  # before it is read, so that no save goes unseen

        listed = Listed([], [], {}, report.problems, watched)
        if request:
            saved = _SavedPuzzles(self.book, report, self.files, RunOptions())
            saved.store.admit = admit
            items = saved.items(one, hints)
            listed.entries = [_saved(item.source, item.puzzle, stars) for item in items]
            listed.unmade = saved.unmade
        else:
            reader = _EveryEntry(self.book, report)
            reader.seen = []
            reader.items(one, replace(hints, admit=admit), {})
            listed.entries = reader.seen or [Entry(node.place, error=report.problems.pop(0))]
            if isinstance(node.value, dict):
                own = {key: part for key, part in node.fields().items() if key in keys.ENTRY}
                listed.values = Report().values(own, keys.ENTRY)
        for path in report.inputs:
            if not self.files.outside(path):
                watched.add(path)
        watched.globs = {
            glob: sorted(matches(*glob)) for glob in report.globs if not self.files.outside(glob[1])
        }
        lines = cache(lambda path: lines_in(self.files.read(str(path))))
        listed.entries = [_quoted(entry, node, lines) for entry in listed.entries]
        listed.keys = [_key(entry, node) for entry in listed.entries]
        return listed

    def is_generated(self, path: Path) -> bool:
        return path.parent == self.files.folder / FOLDER


def _quoted(entry: Entry, node: Node, lines: Callable[[Path], list[str]]) -> Entry:
    """An error with the start of its link or line, by which to know it among a hundred."""
    if not (error := entry.error):
        return entry
    text = node.value if isinstance(node.value, str) and is_link(node.value) else ""
    if entry.files and (line := line_of(entry)):
        with suppress(InputError, IndexError):
            text = lines(entry.files[0])[line - 1].strip()
    if not text or text[:30] in error.cause:
        return entry
    cause = advised(error.cause, f"(it starts '{text[:100]}')", " ")
    return replace(entry, error=InputError(cause, error.place))


def _saved(path: str, puzzle: Puzzle, stars: bool) -> Entry:
    """Its difficulty is our grade, which a book without `stars` leaves out."""
    about = puzzle.about if stars else replace(puzzle.about, difficulty=None)
    return Entry(path, replace(puzzle, about=about), files=(Path(path),))


def _key(entry: Entry, node: Node) -> str:
    if puzzle := entry.puzzle:
        parts: object = key_of(replace(puzzle, remarks=())), puzzle.about, puzzle.codes
    else:
        parts = plain(node), entry.files and entry.source, entry.error and entry.error.cause
    return sha256(ascii(parts).encode()).hexdigest()
