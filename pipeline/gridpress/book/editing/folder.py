"""A book's folder: what it holds now, and the one way to change it."""

import inspect
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import Any

from gridpress.book.editing import texts
from gridpress.book.editing.changes import ARGUMENTS, CHANGES, place_of, set_puzzle
from gridpress.book.editing.document import Document
from gridpress.book.editing.draft import BookDraft
from gridpress.book.editing.files import BOOK, Confines
from gridpress.book.editing.history import LOG, History, Stale
from gridpress.book.editing.listing import ListedBook, ListedSection, Lister, Slot, Watched
from gridpress.book.editing.outline import BookOutline, located, names_in, sections_of, settings_in
from gridpress.book.editing.spans import after_key
from gridpress.book.source import keys
from gridpress.formats import Entry
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import InputError, unknown
from gridpress.model.puzzle import Puzzle

_DEEPEST = 3  # folders below the one that is searched for books
_MOST_FOLDERS = 5000


@dataclass(frozen=True, slots=True)
class _Look:
    outline: BookOutline
    watched: Watched
    data: bytes
    read: tuple[Node, ListedBook] | None


class BookFolder:
    """It may be used from several threads, and beside other processes."""

    def __init__(self, folder: Path) -> None:
        self._files = Confines(folder)
        self.folder = self._files.folder
        self.path = self.folder / BOOK
        self._files.admit(self.path)
        if not os.path.isfile(self.path):  # noqa: PTH113 - Path's raises for a name that is too long
            raise InputError(f"there is no {BOOK} in this folder", str(folder))
        self._lister, self._history = Lister(self._files), History(self._files)
        self._lock = RLock()
        self._last: _Look | None = None
        self._history.recover()

    def version(self) -> str:
        """Changes whenever the book file does, or a file that it lists."""
        return self._look().outline.version

    def outline(self) -> BookOutline:
        return self._look().outline

    def locate(self, place: str) -> dict[str, str] | None:
        """The puzzle, section or setting that a problem or a warning of `build` is about."""
        read = self._look().read
        return located(place, *read, self._files) if read else None

    def read_with(self, id: str, values: dict[str, Any]) -> Puzzle:
        """The puzzle as it would be read after `set_puzzle`. Nothing is saved."""
        with self._lock:
            draft = BookDraft(self._files, self._lister, self._look().data)
            try:
                set_puzzle(draft, id, values)
                number, position = place_of(draft, id)
                entry = draft.book.sections[number].slots[position].entry
            except InputError as error:
                raise self._shortened(error) from None
            finally:
                draft.discard()
        if entry.puzzle is None:
            raise entry.error or InputError("this puzzle cannot be read")
        return entry.puzzle

    def text_of(self, id: str) -> tuple[str, str | None]:
        """The text that a puzzle was read from, and any genre that the book gives it."""
        _, section, slot = self._listed(id)
        return texts.text_of(slot, section, self._files), texts.given_genre(slot, section)

    def read_text(self, id: str, text: str, genre: str | None = None) -> list[Entry]:
        """What would stand in a puzzle's place after `edit_text`. Nothing is saved."""
        book, section, slot = self._listed(id)
        entries = texts.reading(slot, section, book.hints, text, genre)
        return [replace(e, error=e.error and self._shortened(e.error)) for e in entries]

    def _listed(self, id: str) -> tuple[ListedBook, ListedSection, Slot]:
        if read := self._look().read:
            for number, section in enumerate(read[1].sections, 1):
                for position, slot in enumerate(section.slots, 1):
                    if id == f"{number}.{position}":
                        return read[1], section, slot
        raise InputError(f"there is no puzzle {str(id)[:20]}")

    def change(self, version: str, op: str, /, **args: Any) -> BookOutline:
        """Saves all of a change or none. Raises Stale if the files are no longer `version`."""
        if op not in (*CHANGES, "undo", "redo"):
            raise unknown("change", str(op), (*CHANGES, "undo", "redo"))
        with self._lock, self._history.locked():
            look = self._look()
            if look.outline.version != version:
                raise Stale
            try:
                if op in CHANGES:
                    self._change(look, op, args)
                else:
                    self._history.step(back=op == "undo")
            except InputError as error:
                raise self._shortened(error) from None
            self._last = None
            return self.outline()

    def _change(self, look: _Look, op: str, args: dict[str, Any]) -> None:
        draft = BookDraft(self._files, self._lister, look.data)
        try:
            inspect.signature(CHANGES[op]).bind(draft, **args)
            for name, value in args.items():
                if not isinstance(value, ARGUMENTS.get(name, object)):
                    raise TypeError(f"'{name}' is of the wrong type")
        except TypeError as error:
            raise InputError(f"cannot {op}: {error}") from None
        try:
            label = CHANGES[op](draft, **args)
            self._history.save(label, draft.contents())
        except Exception:
            if self._files.read(BOOK) != draft.document.data or draft.document.data == look.data:
                draft.discard()
            raise

    def _shortened(self, error: InputError) -> InputError:
        return type(error)(self._files.cause_of(error), self._files.short(error.place))

    def _look(self) -> _Look:
        with self._lock:
            if not (self._last and self._last.watched.holds()):
                self._last = self._read()
            return self._last

    def _read(self) -> _Look:
        files, watched, data, read = self._files, Watched(), b"", None
        watched.add(self.path)
        watched.add(self.folder / LOG)
        try:
            data = files.read(BOOK) or b""
            root = Document(data, str(self.path)).root
            read = root, (book := self._lister.read(root))
            watched.include(book.watched)
            for path in (self.folder / name for name in names_in(root)):
                if not files.outside(path):
                    watched.add(path)
            settings, sections = settings_in(root, keys.BOOK), sections_of(book, files)
            problems = book.problems
        except InputError as error:
            settings, sections, problems = {}, (), [InputError(error.cause, error.place or BOOK)]
        state = ascii((sorted((str(k), v) for k, v in watched.files.items()), watched.globs))
        outline = BookOutline(
            sha256(state.encode() + data).hexdigest()[:16],
            settings,
            sections,
            tuple(map(self._shortened, problems)),
            *self._history.labels(),
        )
        return _Look(outline, watched, data, read)


def start(folder: Path, title: str) -> BookFolder:
    """A book with a title and no puzzles. Nothing is overwritten."""
    if not (title := " ".join(title.split())):
        raise InputError("a book needs a title")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"cannot start a book here: {reason}", str(folder)) from None
    if os.path.lexists(folder / BOOK):
        raise InputError("there is a book here already; choose another folder", str(folder))
    Confines(folder).write(BOOK, f"title:{after_key(title)}\n".encode())
    return BookFolder(folder)


def books_in(top: Path) -> list[tuple[Path, str]]:
    """The folders that hold a book, each with its title. Symbolic links are not followed."""
    found, queue = [], [top]
    for folder in queue:
        if os.path.isfile(folder / BOOK):  # noqa: PTH113 - Path's raises where we may not look
            title = None
            with suppress(InputError):
                title = Document(Confines(folder).read(BOOK) or b"", BOOK).get(("title",))
            found.append((folder, title if isinstance(title, str) else folder.resolve().name))
        if len(folder.relative_to(top).parts) < _DEEPEST and len(queue) < _MOST_FOLDERS:
            with suppress(OSError), os.scandir(folder) as inside:
                folders = (each for each in inside if each.is_dir(follow_symlinks=False))
                queue += [folder / each.name for each in folders if not each.name.startswith(".")]
    return sorted(found)
