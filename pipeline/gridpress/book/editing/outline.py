"""A book as its editor sees it: settings, sections and puzzles. Nothing here is solved."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from gridpress.book.editing.files import BOOK, Confines
from gridpress.book.editing.listing import ListedBook, ListedSection, Slot
from gridpress.book.editing.spans import plain
from gridpress.book.source import keys
from gridpress.book.source.report import Report
from gridpress.formats.yaml.nodes import Node
from gridpress.formats.yaml.reader import hints_in
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import genre_of

Settings = dict[str, Any]

_MEANING = ("rules", "read-as")


@dataclass(frozen=True, slots=True)
class OutlinePuzzle:
    id: str  # "2.5" is the fifth puzzle of the second section, in one version of the book
    key: str  # a hash of its content
    source: str
    puzzle: Puzzle | None
    error: str | None
    title: str | None
    author: str | None
    trust: bool
    infer: bool
    settings: Settings = field(default_factory=dict)  # what its entry says of it
    meaning: Settings = field(default_factory=dict)  # the book's genre, rules and read-as for it
    genre_title: str | None = None


@dataclass(frozen=True, slots=True)
class OutlineSection:
    id: str
    title: str
    settings: Settings
    puzzles: tuple[OutlinePuzzle, ...]
    implicit: bool = False  # the one list of a book with no `sections`, which `build` divides
    unmade: int = 0  # puzzles that the next build will generate


@dataclass(frozen=True, slots=True)
class BookOutline:
    version: str
    settings: Settings
    sections: tuple[OutlineSection, ...]
    problems: tuple[InputError, ...]  # besides the errors of single puzzles
    undo: str | None
    redo: str | None


def settings_in(node: Node, table: keys.Keys) -> Settings:
    """Numbers and flags as such, and all else as it is written."""
    fields = node.fields() if isinstance(node.value, dict) else {}
    texts = {key: part for key, part in fields.items() if isinstance(part.value, str)}
    values = Report().values({key: texts[key] for key in texts if key in table}, table)
    settings: Settings = {
        key: values[key] if isinstance(values.get(key), int | float) else part.value
        for key, part in texts.items()
        if key not in ("puzzles", "source")
    }
    if "cover" in fields:
        settings["cover"] = settings_in(fields["cover"], keys.COVER)
    return settings | {key: plain(fields[key]) for key in _MEANING if key in fields}


def sections_of(book: ListedBook, files: Confines) -> tuple[OutlineSection, ...]:
    sections = []
    for number, section in enumerate(book.sections, 1):
        settings = settings_in(section.node, keys.SECTION)
        if not section.route:
            settings = {key: value for key, value in settings.items() if key in keys.CONTENT}
        infer = bool(section.values.get("infer", book.values.get("infer", True)))
        puzzles = tuple(
            _puzzle(f"{number}.{n}", slot, section, infer, files)
            for n, slot in enumerate(section.slots, 1)
        )
        title, implicit = section.values.get("title", ""), not section.route
        sections.append(
            OutlineSection(str(number), title, settings, puzzles, implicit, section.unmade)
        )
    return tuple(sections)


def _puzzle(
    id: str, slot: Slot, section: ListedSection, infer: bool, files: Confines
) -> OutlinePuzzle:
    entry, own = slot.entry, slot.listed.values
    trust, infer = own.get("trust", False), own.get("infer", infer)
    about = entry.puzzle.about if entry.puzzle else About()
    settings = {} if slot.generated else settings_in(slot.node, keys.ENTRY)
    return OutlinePuzzle(
        id,
        sha256(f"{slot.listed.keys[slot.index]} {trust} {infer}".encode()).hexdigest()[:20],
        source_of(slot, files),
        entry.puzzle,
        files.cause_of(entry.error) if entry.error else None,
        about.title or settings.get("title"),
        about.author,
        trust,
        infer,
        settings,
        {} if slot.generated else _meaning(slot.node, section),
        genre_of(entry.puzzle).title if entry.puzzle and entry.puzzle.genre else None,
    )


def _meaning(node: Node, section: ListedSection) -> Settings:
    """A puzzle that is written out has its genre and rules as a part of itself."""
    fields, hints = node.fields() if isinstance(node.value, dict) else {}, section.hints
    if "source" in fields or "unclaimed" in fields:
        with suppress(InputError):
            hints = hints_in(fields, hints)
    read_as = {key: list(names) for key, names in hints.read_as.items()}
    said = {"genre": hints.genre, "rules": list(hints.rules), "read-as": read_as}
    return {key: value for key, value in said.items() if value}


def source_of(slot: Slot, files: Confines) -> str:
    """What `build` calls it. An entry may have moved to another line since it was read."""
    source = files.short(slot.entry.source)
    return files.short(slot.node.place) if source.startswith(f"{BOOK}:") else source


def located(place: str, root: Node, book: ListedBook, files: Confines) -> dict[str, str] | None:
    """What a place, or a message that starts with one, is about."""
    place = files.short(place).partition(": ")[0]
    slots = {
        f"{s}.{n}": slot
        for s, section in enumerate(book.sections, 1)
        for n, slot in enumerate(section.slots, 1)
    }
    if line := re.fullmatch(rf"(?:.*[/\\])?{re.escape(BOOK)}:([0-9]{{1,9}})", place):
        return _on_line(int(line[1]), root, book.sections, slots)
    file = re.sub(r":[0-9]+$", "", place)
    for name in (place, file):
        for id, slot in slots.items():
            source = source_of(slot, files)
            if source == name or name.endswith(f"/{source}"):
                return {"puzzle": id}
    for id, slot in slots.items():
        if file in map(files.short, slot.entry.files):
            return {"puzzle": id}
    for number, section in enumerate(book.sections, 1):
        if section.route and file in names_in(section.node):
            return {"section": str(number)}
    return next(
        ({"setting": k} for k, part in root.fields().items() if file in names_in(part)), None
    )


def _on_line(
    line: int, root: Node, sections: list[ListedSection], slots: dict[str, Slot]
) -> dict[str, str] | None:
    for id, slot in slots.items():
        if not slot.generated and slot.node.line <= line <= _last_line(slot.node):
            return {"puzzle": id}
    for number, section in enumerate(sections, 1):
        if section.route and section.node.line <= line <= _last_line(section.node):
            return {"section": str(number)}
    for key, node in root.fields().items():
        if node.line <= line <= _last_line(node):
            return {"section": "1"} if key in ("puzzles", "generate") else {"setting": key}
    return None


def _parts(node: Node) -> list[Node]:
    return (
        []
        if isinstance(node.value, str)
        else [*node.value.values()]
        if isinstance(node.value, dict)
        else node.value
    )


def _last_line(node: Node) -> int:
    rows = node.text().count("\n") if node.block else 0
    return max([node.line + rows, *map(_last_line, _parts(node))])


def names_in(node: Node) -> list[str]:
    """The texts that may name a file, such as a template or art. Puzzles are left out."""
    if isinstance(node.value, str):
        return [node.value] if re.fullmatch(r"[^\n]{1,200}\.[A-Za-z]\w{1,8}", node.value) else []
    listing = node.value.get("puzzles") if isinstance(node.value, dict) else None
    return [name for part in _parts(node) if part is not listing for name in names_in(part)]
