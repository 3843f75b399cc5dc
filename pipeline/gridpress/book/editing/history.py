"""Saves changes, and remembers them for undo and redo, in a hidden folder beside the book.

A change is written down before any file is touched. New files come first and the book file last,
each whole, so that the book builds at every moment. What a kill leaves half done is finished later.
"""

import json
import re
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256

from gridpress.book.editing.files import BOOK, Confines
from gridpress.book.editing.merging import merged
from gridpress.formats.reading.decoding import MAX_BYTES
from gridpress.model.errors import InputError
from gridpress.model.files import remove_leftovers

FOLDER = ".gridpress"
LOG = f"{FOLDER}/history.json"
MOST_STEPS = 200

Contents = Mapping[str, tuple[bytes | None, bytes | None]]  # of each file, before and after
Digests = dict[str, list[str]]  # the same; a file that does not exist has an empty one


class Stale(InputError):
    """The book's files have changed since the version that a change was meant for."""

    def __init__(self, cause: str = "the book was changed elsewhere", place: str = "") -> None:
        super().__init__(cause, place)


@dataclass(slots=True)
class ChangeLog:
    undo: list[tuple[str, Digests]] = field(default_factory=list)
    redo: list[tuple[str, Digests]] = field(default_factory=list)


class History:
    def __init__(self, files: Confines) -> None:
        self.files = files

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Against another process. The system lets go of the lock if this one is killed."""
        self.files.admit(path := self.files.folder / FOLDER / "lock")
        try:
            path.parent.mkdir(exist_ok=True)
            lock = path.open("ab")
        except OSError as error:
            raise InputError(f"cannot write in this folder: {error.strerror}") from None
        with lock:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
            self._finish()
            yield

    def recover(self) -> None:
        """Finishes what a kill cut short, and tidies the folders in which changes were saved."""
        with suppress(InputError):  # a folder that cannot be written may still be looked at
            log, begun = self._load()
            changed = [files for _, files in (*log.undo, *log.redo)]
            if begun:
                changed.append(begun[0])
                with self.locked():
                    pass
            names = {BOOK, LOG}.union(*changed)
            for folder in {(self.files.folder / name).parent for name in names}:
                if not self.files.outside(folder):
                    remove_leftovers(folder)

    def labels(self) -> tuple[str | None, str | None]:
        """What undo and redo would do."""
        log = self._load()[0]
        return log.undo[-1][0] if log.undo else None, log.redo[-1][0] if log.redo else None

    def save(self, label: str, contents: Contents) -> None:
        if contents := {name: pair for name, pair in contents.items() if pair[0] != pair[1]}:
            log = self._load()[0]
            steps = [*log.undo, (label, self._keep(contents))]
            self._apply(contents, log, ChangeLog(steps[-MOST_STEPS:]))

    def step(self, back: bool) -> None:
        """Undoes or redoes, around whatever has been changed in an editor since."""
        log, verb = self._load()[0], "undo" if back else "redo"
        source, target = (log.undo, log.redo) if back else (log.redo, log.undo)
        if not source:
            raise InputError(f"there is nothing to {verb}")
        label, digests = source[-1]
        contents: dict[str, tuple[bytes | None, bytes | None]] = {}
        for name, pair in digests.items():
            left, wanted = map(self._recall, pair[::-1] if back else pair)
            now = self.files.read(name)
            if wanted is None and (
                now != left or contents.get(BOOK, (None,))[0] != self._left(digests, back)
            ):
                continue  # somebody has worked on this file, or may have listed it
            if now not in (left, wanted) and (wanted := merged(left, wanted, now)) is None:
                raise InputError(
                    f"this was changed elsewhere since, and to {verb} would lose that", name
                )
            contents[name] = now, wanted
        rest, more = source[:-1], [*target, (label, digests)]
        self._apply(contents, log, ChangeLog(rest, more) if back else ChangeLog(more, rest))

    def _left(self, digests: Digests, back: bool) -> bytes | None:
        return self._recall(digests[BOOK][back]) if BOOK in digests else None

    def _apply(self, contents: Contents, old: ChangeLog, new: ChangeLog) -> None:
        self._store(old, {"files": self._keep(contents), **asdict(new)})
        done = []
        try:
            for name in _in_order(contents):
                before, after = contents[name]
                now = self.files.read(name)
                if now not in (before, after):
                    raise Stale
                if now != after:
                    self.files.write(name, after)
                    done.append(name)
        except InputError:
            for name in reversed(done):
                self.files.write(name, contents[name][0])
            self._store(old)
            raise
        self._store(new)
        self._prune(new)

    def _finish(self) -> None:
        old, begun = self._load()
        if begun:
            digests, new = begun
            try:
                contents = {n: (self._recall(a), self._recall(b)) for n, (a, b) in digests.items()}
                self._apply(contents, old, new)
            except InputError:  # somebody has worked on the files since, and that stands
                self._store(old)

    def _load(self) -> tuple[ChangeLog, tuple[Digests, ChangeLog] | None]:
        """The log, and any change that was begun. A damaged log is an empty one."""
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            found = json.loads(self.files.read(LOG) or b"")
            begun = found.get("begun")
            return _log(found), (_digests(begun["files"]), _log(begun)) if begun else None
        return ChangeLog(), None

    def _store(self, log: ChangeLog, begun: object = None) -> None:
        self.files.write(LOG, json.dumps({**asdict(log), "begun": begun}).encode())

    def _keep(self, contents: Contents) -> Digests:
        if not (self.files.folder / FOLDER / ".gitignore").exists():
            self.files.write(f"{FOLDER}/.gitignore", b"*\n")
        for data in (data for pair in contents.values() for data in pair if data is not None):
            if not (self.files.folder / (name := f"{FOLDER}/{_digest(data)}")).exists():
                self.files.write(name, zlib.compress(data, 1))
        return {name: [*map(_digest, contents[name])] for name in sorted(contents, key=BOOK.__ne__)}

    def _recall(self, digest: str) -> bytes | None:
        if not digest:
            return None
        with suppress(zlib.error):
            packed = self.files.read(f"{FOLDER}/{digest}") or b""
            if _digest(data := zlib.decompressobj().decompress(packed, MAX_BYTES)) == digest:
                return data
        raise InputError("the record of this change is damaged", FOLDER)

    def _prune(self, log: ChangeLog) -> None:
        used = {d for _, files in (*log.undo, *log.redo) for pair in files.values() for d in pair}
        for path in (self.files.folder / FOLDER).iterdir():
            if re.fullmatch("[0-9a-f]{64}", path.name) and path.name not in used:
                path.unlink()


def _in_order(contents: Contents) -> list[str]:
    """No file is listed before it is there, or goes while it is listed."""
    return sorted(
        contents, key=lambda n: (contents[n][1] is None, contents[n][0] is not None, n == BOOK)
    )


def _digest(data: bytes | None) -> str:
    return "" if data is None else sha256(data).hexdigest()


def _log(found: dict[str, list[tuple[str, Digests]]]) -> ChangeLog:
    undo, redo = ([(str(a), _digests(b)) for a, b in found[key]] for key in ("undo", "redo"))
    return ChangeLog(undo, redo)


def _digests(found: Digests) -> Digests:
    """A log may come with a stranger's book, so it is never let near hidden files."""
    if any(part.startswith(".") for name in found for part in re.split(r"[/\\]", name)):
        raise ValueError("not a file of the book")
    return {name: [str(before), str(after)] for name, (before, after) in found.items()}
