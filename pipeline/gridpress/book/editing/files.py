"""The files of one folder. Nothing outside it is read or written, wherever a name or link leads."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from gridpress.book.source.bounds import Bounds
from gridpress.book.source.report import Report
from gridpress.formats.reading import decoding
from gridpress.model.errors import InputError
from gridpress.model.files import sync_folder, write_all
from gridpress.model.notices import Notice

BOOK = "book.yaml"

Stamp = tuple[int, ...] | None


class Confines(Bounds):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, Report(), confined=True)

    def admit(self, path: Path, pipes: bool = False) -> None:
        if self.outside(path):
            raise InputError("this is outside the book's folder; copy it in", self.short(path))
        super().admit(path)

    def short(self, text: str | Path) -> str:
        """With every path in it starting from the folder."""
        return str(text).replace(f"{self.folder}{os.sep}", "")

    def cause_of(self, error: InputError) -> str:
        """Made short, and with its facts."""
        cause = Notice(error.cause)
        return Notice(self.short(cause), **vars(cause) | {"plain": self.short(cause.plain)})

    def read(self, name: str) -> bytes | None:
        self.admit(path := self.folder / name)
        return decoding.load_bytes(path) if os.path.exists(path) else None  # noqa: PTH110

    def write(self, name: str, data: bytes | None) -> None:
        """Whole or not at all, and on the disk before the next. None takes the file away."""
        self.admit(path := self.folder / name)
        if data is None:
            path.unlink(missing_ok=True)
            sync_folder(path.parent)
        else:
            write_all({Path(os.path.realpath(path)): data}, durable=True)

    def free(self, name: str) -> str:
        """The name, with a number if it is taken."""
        return next(each for each in _numbered(name) if not os.path.lexists(self.folder / each))


def _numbered(name: str) -> Iterator[str]:
    path = PurePosixPath(name)
    yield name
    yield from (str(path.with_stem(f"{path.stem}-{number}")) for number in count(2))


def safe_name(name: str) -> str:
    """The last part of an upload's name, with nothing that a system or a glob would act on."""
    path = PurePosixPath(
        re.sub(r"[^\w.]+", "-", re.split(r"[/\\]", name)[-1]).strip(".-") or "file"
    )
    stem = path.stem.encode()[:100].decode(errors="ignore")
    reserved = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem)  # devices, on Windows
    return stem + "-file" * bool(reserved) + path.suffix[:12]


def stamp_of(path: Path) -> Stamp:
    """Differs after a save, even one that keeps the file's size and time."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
