"""Generated puzzles as YAML, in a file or a folder, from which a run can be resumed.

A comment above each puzzle names its request and attempt. What lacks ours is never written over.
"""

import re
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from secrets import randbelow

from gridpress.book.source.watching import stamp
from gridpress.formats import find_format, read_text
from gridpress.generate.batch import Batch
from gridpress.generate.run import Generated, RunOptions, run
from gridpress.model.errors import InputError
from gridpress.model.files import Admit, admit_any, append_whole, write_all, write_whole

SEPARATOR = "---\n"

_LABEL = re.compile(
    r"^# Puzzle (?P<number>[0-9]{1,9}) \(attempt (?P<attempt>[0-9]{1,18})\) of: "
    r"(?P<command>gridpress generate .* --seed (?P<seed>[0-9]{1,18}))$",
    re.MULTILINE,
)


def text_of(request: Batch, made: Generated) -> str:
    label = f"# Puzzle {made.number} (attempt {made.attempt}) of: {request.command}\n"
    return label + find_format("yaml").write(made.puzzle)


def any_seed() -> int:
    return randbelow(10**9)


class File:
    """Every puzzle of one run, one after another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._left: tuple[int, int] | None = None  # its time and size, as we last left it

    def seed_of(self, request: Batch) -> int | None:
        """The seed of an earlier run of this request."""
        label = _LABEL.search(_text(self.path))
        return int(label["seed"]) if label else None

    def kept(self, request: Batch) -> list[Generated]:
        text = _text(self.path)
        parts = re.split(f"(?m)^{SEPARATOR}", text) if text else []
        return [_made(part, request, number, self.path) for number, part in enumerate(parts, 1)]

    def add(self, request: Batch, made: Generated) -> None:
        """A long run neither reads nor writes again what it has saved."""
        text = text_of(request, made)
        if self._left and self._left == stamp(self.path):
            append_whole(self.path, (SEPARATOR + text).encode())
        else:
            before = _text(self.path)
            if len(_LABEL.findall(before)) != made.number - 1:
                raise InputError("something else changed this file during the run", str(self.path))
            before = before and before.removesuffix("\n") + "\n" + SEPARATOR
            write_whole(self.path, (before + text).encode())
        self._left = stamp(self.path)


class Folder:
    """A file for each puzzle, named after its request, so that runs can share the folder."""

    def __init__(self, path: Path, admit: Admit = admit_any) -> None:
        self.path, self.admit = path, admit

    def file(self, request: Batch, number: int) -> Path:
        return self.path / f"{request.name}-{number:03}.yaml"

    def seed_of(self, request: Batch) -> int | None:
        """The seed of the latest run of this request."""
        found = self._named(re.escape(request.seeded(0).name[:-1]) + r"([0-9]{1,18})-[0-9]+")
        return max(found, key=lambda each: (each[1].stat().st_mtime, each))[0] if found else None

    def kept(self, request: Batch) -> list[Generated]:
        found = self._named(re.escape(request.name) + r"-([0-9]{3}|[1-9][0-9]{3,8})")
        for _, path in found:
            self.admit(path)
        return [_made(_text(path), request, number, path) for number, path in found]

    def add(self, request: Batch, made: Generated) -> None:
        path, text = self.file(request, made.number), text_of(request, made)
        if path.is_symlink() or (path.exists() and _text(path) != text):
            raise InputError("something else wrote this file during the run", str(path))
        write_all({path: text.encode()}, durable=True)

    def _named(self, stem: str) -> list[tuple[int, Path]]:
        """The files that match, each with the number that the pattern picks from its name."""
        matches = ((re.fullmatch(stem, path.stem), path) for path in self.path.glob("*.yaml"))
        return sorted((int(match[1]), path) for match, path in matches if match)


def store_at(path: Path) -> File | Folder:
    try:
        if path.is_dir():
            return Folder(path)
        if path.suffix.lower() in (".yaml", ".yml") and (path.is_file() or not path.exists()):
            return File(path)
        if not path.exists() and not path.suffix[1:].isalpha():
            return Folder(path)
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror}", str(path)) from error
    cause = "puzzles go in a .yaml file or a folder; `gridpress convert` makes other formats"
    raise InputError(cause, str(path))


def saved(
    request: Batch, options: RunOptions, store: File | Folder, kept: list[Generated]
) -> Generator[Generated, None, None]:
    """The puzzles that `kept` lacks, each once it is safely written."""
    with closing(run(request, options, kept)) as coming:
        for made in coming:
            store.add(request, made)
            yield made


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return ""
    except UnicodeError:
        raise _not_ours(path, "something that is not text") from None
    except OSError as error:
        raise InputError(f"cannot read this file: {error.strerror}", str(path)) from error


def _made(text: str, request: Batch, number: int, path: Path) -> Generated:
    label = _LABEL.search(text)
    if not label or int(label["number"]) != number:
        raise _not_ours(path, f"something other than puzzle {number} of this run")
    if label["command"] != request.command:
        raise _not_ours(path, f"the puzzles of `{label['command']}`")
    entries = list(read_text(text, str(path)))
    if len(entries) != 1 or not entries[0].puzzle:
        error = next((entry.error.cause for entry in entries if entry.error), "it is not alone")
        raise InputError(f"puzzle {number} cannot be read: {error}", str(path))
    return Generated(number, int(label["attempt"]), entries[0].puzzle)


def _not_ours(path: Path, what: str) -> InputError:
    cause = f"this file holds {what}, and is left as it is; move it, or choose another output"
    return InputError(cause, str(path))
