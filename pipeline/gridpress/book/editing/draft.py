"""A change to a book while it is made. Until it is saved, it has only added unlisted files."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from gridpress.book.editing.document import Clipping, Document, Route
from gridpress.book.editing.files import BOOK, Confines, safe_name
from gridpress.book.editing.history import Contents
from gridpress.book.editing.listing import Listed, ListedBook, ListedSection, Lister, Slot
from gridpress.book.editing.pieces import Excerpt, excerpts, lines_in
from gridpress.book.editing.spans import Value, as_read, plain
from gridpress.formats import Entry, Hints, find_format
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

ADDED = "added"  # the folder for new puzzle files
MEANING = ("genre", "rules", "read-as", "define")  # what a section may say of all its puzzles


class BookDraft:
    def __init__(self, files: Confines, lister: Lister, data: bytes) -> None:
        self.files, self.lister = files, lister
        self.document = Document(data, str(files.folder / BOOK))
        self.others: dict[str, tuple[bytes | None, bytes | None]] = {}
        self._data = data
        self._read: tuple[str, ListedBook] | None = None

    @property
    def book(self) -> ListedBook:
        if not self._read or self._read[0] != self.document.text:
            self._read = self.document.text, self.lister.read(self.document.root)
        return self._read[1]

    def contents(self) -> Contents:
        """What to save. A folder or a glob must not list the new files a second time."""
        new = {self.files.folder / name for name, pair in self.others.items() if pair[0] is None}
        self._read = None
        for number in range(len(self.book.sections) if new else 0):
            slots = self.book.sections[number].slots
            twice = [s for s in slots if s.listed.watched.globs and new & {*s.entry.files[:1]}]
            self._spell_out(number, {slot.route for slot in twice}, twice)
        return {**self.others, BOOK: (self._data, self.document.data)}

    def new_file(self, name: str, data: bytes, folder: str = ADDED) -> str:
        name = self.files.free(f"{folder}/{safe_name(name)}".lstrip("/"))
        self.files.write(name, data)
        self.others[name] = None, data
        return name

    def discard(self, names: Collection[str] | None = None) -> None:
        """Takes away the new files."""
        for name in [*self.others] if names is None else names:
            if self.others.pop(name)[0] is None:
                self.files.write(name, None)

    def reading(self, value: Value, hints: Hints) -> Listed:
        """What an entry would give."""
        return self.lister.listed(node_of(value, self.document.name), hints)

    def single_out(self, number: int, positions: Collection[int]) -> None:
        """Gives these puzzles an entry each, and so too their fellows of a glob or file."""
        slots = self.book.sections[number].slots
        routes = {slots[n].route for n in positions if not slots[n].alone}
        # Generated puzzles stand after the listed ones, so those before must be listed too.
        last = max((n for n in positions if slots[n].generated), default=-1)
        self._spell_out(number, routes | {s.route for s in slots[: last + 1] if s.generated})

    def _spell_out(self, number: int, routes: set[Route], without: Sequence[Slot] = ()) -> None:
        section = self.book.sections[number]
        end = len(section.values["puzzles"].items()) if "puzzles" in section.values else 0
        before: dict[int, list[Clipping]] = {}
        lines = cache(lambda path: lines_in(self.files.read(str(path))))
        for slot in section.slots:
            if slot.route in routes and slot not in without:
                if slot.listed.unmade:
                    cause = "some of these puzzles are yet to be generated; make the pages first"
                    raise slot.node.error(cause)
                entry = self._entry_for(slot, section.hints, lines)
                at = end if slot.generated else int(slot.route[-1])
                before.setdefault(at, []).append(Clipping.of(entry))
        entries, requests = (
            {int(r[-1]) for r in routes if r[-2] == k} for k in ("puzzles", "generate")
        )
        route = (*section.route, "puzzles")
        old = Document(self.document.data, BOOK).splice(route, {}, entries)
        for at, clipping in zip(sorted(entries), old, strict=True):
            if at in before:
                first = before[at][0]
                before[at][0] = Clipping(_comments_in(clipping) + first.text, first.value)
        self.document.splice(route, dict(before), entries)
        self.document.splice((*section.route, "generate"), {}, requests)
        if requests and not self.document.get((*section.route, "generate")):
            self.document.set(section.route, "generate", None)

    def _entry_for(self, slot: Slot, hints: Hints, lines: Value) -> Value:
        entry = slot.entry
        shared = plain(slot.node) if isinstance(slot.node.value, dict) else {}
        shared = {
            k: v
            for k, v in shared.items()
            if k == "points" or not (slot.generated or k == "source")
        }
        path = entry.files[0] if entry.files else None
        name = Path(self.files.short(path or entry.source)).as_posix()
        siblings = [each for each in slot.listed.entries if each.files[:1] == entry.files[:1]]
        if slot.generated and entry.puzzle and self.book.values.get("stars") is False:
            # Its file has our grade, which would now print as an author's word.
            text = find_format("yaml").write(entry.puzzle)
            return _entry(self.new_file(name, text.encode()), shared)
        if path and not siblings[1:]:
            return _entry(name, shared)
        for excerpt in excerpts(entry, siblings, lines(path) if path else []):
            value = _entry(self._source(excerpt, Path(name).stem), excerpt.fields | shared)
            found = self.reading(value, hints).entries
            if not found[1:] and alike(found[0], entry):
                return value
            if not excerpt.link:
                self.discard([value if isinstance(value, str) else value["source"]])
        cause = "this puzzle cannot be taken out of its file without loss; change that in an editor"
        raise InputError(cause, entry.source)

    def _source(self, excerpt: Excerpt, stem: str) -> str:
        return excerpt.link or self.new_file(stem + excerpt.suffix, excerpt.text.encode())

    def hand_down(self, number: int) -> None:
        """Says of each puzzle what its section said of all, so that others can join them."""
        section = self.book.sections[number]
        said, old = meaning_of(section), [slot.entry.puzzle for slot in section.slots]
        if not said.keys() - {"define"}:
            return
        said.pop("define", None)
        self.single_out(number, [n for n, slot in enumerate(section.slots) if not slot.generated])
        for key in said:
            self.document.set(section.route, key, None)
        hints = self.book.sections[number].hints
        for key in (key for key in ("example", "puzzles", "generate") if key in section.values):
            for index, node in enumerate(self.book.sections[number].values[key].items()):
                route = (*section.route, key, index)
                if key == "generate":
                    own = {"genre": said.get("genre"), **plain(node)}
                    self.say(route, {"genre": own["genre"], "rules": said.get("rules")})
                elif node.value not in ("none", "None"):
                    was, now = (
                        self.lister.listed(node, h).entries[0] for h in (section.hints, hints)
                    )
                    if was.puzzle != now.puzzle:
                        self.say(route, said)
        self.check(number, old)

    def say(self, route: Route, meaning: dict[str, Value]) -> None:
        """Adds to an entry what a section said of it."""
        self.document.expand(route, "source")
        for key, value in meaning.items():
            own = self.document.get((*route, key))
            if key == "rules" and own and value:
                value = [*dict.fromkeys(node_of(value).names() + node_of(own).names())]
            elif isinstance(own, dict):
                value = own | value
            if value:
                self.document.set(route, key, value)

    def check(self, number: int, wanted: Sequence[Puzzle | None]) -> None:
        """No puzzle may come to mean something else because others were moved."""
        found = [slot.entry.puzzle for slot in self.book.sections[number].slots]
        if len(found) != len(wanted) or any(
            a and a != b for a, b in zip(wanted, found, strict=True)
        ):
            cause = "this would change how a puzzle is read, as the sections have different rules"
            raise InputError(f"{cause}; change that in an editor", BOOK)


def meaning_of(section: ListedSection) -> dict[str, Value]:
    return {key: plain(section.values[key]) for key in MEANING if key in section.values}


def node_of(value: Value, name: str = "") -> Node:
    """As it would be read from a file."""
    value = as_read(value)
    if isinstance(value, dict):
        return Node({key: node_of(part, name) for key, part in value.items()}, 1, name)
    if isinstance(value, list):
        return Node([node_of(part, name) for part in value], 1, name)
    return Node(value, 1, name, block="\n" in value)


def alike(one: Entry, other: Entry) -> bool:
    """The same puzzle, with the same stored answer and colours. Or both unreadable."""
    a, b = one.puzzle, other.puzzle
    if a is None or b is None:
        return a is b
    return (a, a.unread, a.drawn, a.drawn_answer) == (b, b.unread, b.drawn, b.drawn_answer)


def _comments_in(entry: Clipping) -> str:
    """Those beside and inside it, as whole lines. The ones above it stay where they are."""
    body = re.sub(r"\A(?: *#.*\n)*", "", entry.text)
    return "".join(f"{comment}\n" for comment in re.findall(r"\s(#.*)", body))


def _entry(source: str, fields: dict[str, Value]) -> Value:
    fields = {key: value for key, value in fields.items() if value}
    return {"source": source, **fields} if fields else source
