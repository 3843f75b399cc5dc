"""Reads a book file and the puzzles that it lists, noting every problem rather than the first."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from gridpress.book.contents import Book, Item, Section
from gridpress.formats import Entry, Hints, decoding, read
from gridpress.formats.reading import is_link, natural
from gridpress.formats.yaml.nodes import Node, document
from gridpress.formats.yaml.reader import hints_in, read_inline
from gridpress.genres import genre_of
from gridpress.model.errors import InputError, unknown
from gridpress.templates.schema import trim_size
from gridpress.templates.template import Template, load

Fields = dict[str, Node]

PRINTERS = ("home", "kdp", "lulu", "ingramspark")
_CONTENT = ("example", "puzzles", "genre", "rules", "read-as")
_BOOK_KEYS = ("title", "author", "printer", "trim", "template", "sections", *_CONTENT)
_SECTION_KEYS = ("title", *_CONTENT)
_DEFAULT_TEMPLATE = "classic"


class Source:
    """The book that `read` returns lacks whatever is in `problems`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[InputError] = []
        self.warnings: list[str] = []
        self.inputs = [path]

    def read(self) -> Book | None:
        with self._noting(Node("", 1, str(self.path))):
            root = document(decoding.tidy(decoding.load(self.path)), str(self.path))
            fields = self._fields(root, _BOOK_KEYS)
            title, author = self._text(fields, "title"), self._text(fields, "author")
            if "title" not in fields:
                self.problems.append(root.error("a book needs a 'title:'"))
            self._printer(fields)
            template = self._template(fields)
            sections = tuple(self._sections(root, fields))
            inputs = tuple(dict.fromkeys([*self.inputs, *template.files]))
            return Book(title or "", author, template, sections, inputs)
        return None

    @contextmanager
    def _noting(self, node: Node) -> Iterator[None]:
        try:
            with node.blamed():
                yield
        except InputError as error:
            self.problems.append(error)

    def _fields(self, node: Node, known: tuple[str, ...]) -> Fields:
        fields = node.fields()
        self.problems += [
            unknown("key", key, known, value.place)
            for key, value in fields.items()
            if key not in known
        ]
        return fields

    def _text(self, fields: Fields, key: str) -> str | None:
        if key in fields:
            with self._noting(fields[key]):
                return fields[key].text().strip()
        return None

    def _printer(self, fields: Fields) -> None:
        name = (self._text(fields, "printer") or "home").lower()
        if name not in PRINTERS:
            self.problems.append(unknown("printer", name, PRINTERS, fields["printer"].place))
        elif name != "home":
            self.warnings.append(f"the PDF is not checked against the requirements of {name}")

    def _template(self, fields: Fields) -> Template:
        """After a problem, the default: reading goes on, so as to find the other problems."""
        name, trim = self._text(fields, "template"), self._text(fields, "trim")
        with self._noting(fields.get("trim") or Node("", 1, str(self.path))):
            if trim:
                trim_size(trim)
            return load(name or _DEFAULT_TEMPLATE, folder=self.path.parent, trim=trim)
        return load(_DEFAULT_TEMPLATE)

    def _sections(self, root: Node, fields: Fields) -> Iterator[Section]:
        hints = Hints(folder=self.path.parent)
        if "sections" not in fields:
            with self._noting(root):
                yield self._section(root, fields, hints, None)
            return
        for key in (key for key in _CONTENT if key in fields):
            self.problems.append(fields[key].error(f"move '{key}' into one of the sections"))
        if not fields["sections"].items():
            self.problems.append(fields["sections"].error("list at least one section here"))
        for node in fields["sections"].items():
            with self._noting(node):
                own = self._fields(node, _SECTION_KEYS)
                yield self._section(node, own, hints, self._text(own, "title"))

    def _section(self, node: Node, fields: Fields, hints: Hints, title: str | None) -> Section:
        hints, before = hints_in(fields, hints), len(self.problems)
        examples = self._items(fields["example"], hints) if "example" in fields else []
        if examples[1:]:
            self.problems.append(fields["example"].error("an example is one puzzle, not several"))
        listed = self._items(fields["puzzles"], hints) if "puzzles" in fields else []
        puzzles = [item for item in listed if all(item.puzzle != e.puzzle for e in examples)]
        if not puzzles and len(self.problems) == before:
            advice = "besides the example" if listed else "under 'puzzles:'"
            self.problems.append(node.error(f"list at least one puzzle {advice}"))
        genres = dict.fromkeys(genre_of(i.puzzle).title for i in puzzles if i.puzzle.genre)
        return Section(title or ", ".join(genres), next(iter(examples), None), tuple(puzzles))

    def _items(self, listing: Node, hints: Hints) -> list[Item]:
        items = []
        for node in listing.items():
            with self._noting(node):
                for entry in self._entries(node, hints):
                    self.inputs += entry.files
                    if entry.puzzle is not None:
                        items.append(Item(entry.source, entry.puzzle))
                    elif error := entry.error:
                        self.problems.append(InputError(error.cause, error.place or entry.source))
        return items

    def _entries(self, node: Node, hints: Hints) -> Iterator[Entry]:
        if isinstance(node.value, dict):
            yield read_inline(node, hints)
            return
        name = node.text().strip()
        if name == "-":
            raise InputError("a book lists links and files, not standard input")
        if os.path.exists(hints.folder / name):  # noqa: PTH110 - Path's refuses a long link
            yield from read(name, hints)
        elif is_link(name) or not any(sign in name for sign in "*?["):
            for entry in read(name, hints):
                error = entry.error and node.error(
                    entry.error.cause if is_link(name) else str(entry.error)
                )
                yield replace(entry, source=node.place, error=error)
        else:
            for match in self._matches(name, hints.folder):
                yield from read(str(match), hints)

    def _matches(self, pattern: str, folder: Path) -> list[Path]:
        # Unlike Path's, this takes absolute patterns and passes over hidden files.
        found = map(Path, glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
        files = [p for p in found if (folder / p).is_file() and not self.path.samefile(folder / p)]
        if not files:
            raise InputError(f"no file matches '{pattern[:80]}'; paths start at the book's folder")
        return sorted(files, key=natural)
