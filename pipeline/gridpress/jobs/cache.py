"""Verdicts and grades kept between builds, one a file. A damaged or unwritable cache is ignored.

A verdict's key covers the puzzle and the program that proved it, down to its source code.
"""

import json
import os
import re
import time
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from gridpress.model.errors import InputError
from gridpress.model.files import write_all
from gridpress.model.notices import packed, unpacked
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import About, Puzzle
from gridpress.solve.doubts import only_in_title

_ROOT = Path(__file__).parent.parent
# Any other package counts, so that a new or renamed one cannot be overlooked.
_NOT_SOLVING = frozenset({"api", "book", "cli", "generate", "web"})

DAY = 24 * 60 * 60
KEPT_DAYS = 60  # since an entry was last used
MOST_ENTRIES = 50_000
# Nothing else is ever deleted, as GRIDPRESS_CACHE may name a folder that has other uses.
_OURS = re.compile(r"[0-9a-f]{64}.*|\.[0-9a-f]{50}.*\.part")


def source_digest(root: Path) -> str:
    digest = sha256()
    # An installed copy has the formats and templates here too; they only cost a little time.
    for path in sorted((*root.rglob("*.py"), *root.rglob("*.txt"))):
        if (name := path.relative_to(root)).parts[0] not in _NOT_SOLVING:
            digest.update(name.as_posix().encode() + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()


@cache
def program() -> str:
    return f"{version('gridpress')} {version('python-sat')} {source_digest(_ROOT)}"


def usual_folder() -> Path:
    return Path(os.environ.get("GRIDPRESS_CACHE") or user_cache_path("gridpress", appauthor=False))


def key_of(puzzle: Puzzle) -> str:
    """All of the puzzle but what no verdict depends on, so that a new title costs no proof."""
    about = About(prose=puzzle.about.prose) if puzzle.understood else puzzle.about
    rest = replace(puzzle, about=about, codes=(), used_keys=None)
    tokens = [str(clue.value) for clue in puzzle.clues]  # a value's repr may leave a part out
    parts = (program(), rest, tokens, sorted(puzzle.used_keys or ()), only_in_title(puzzle))
    return sha256(ascii(parts).encode()).hexdigest()


def meaning_key_of(puzzle: Puzzle) -> str:
    """For what is inferred of a drawing, where its title is evidence too."""
    return sha256(ascii((key_of(puzzle), puzzle.about.title)).encode()).hexdigest() + "_inferred"


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "verdicts"

    def get(self, key: str) -> Proof | None:
        with suppress(ValueError):
            verdict, solutions, notes = _read(self.folder / key) or []
            return Proof(
                Verdict(verdict), tuple(map(tuple, solutions)), notes=(*map(unpacked, notes),)
            )
        return None

    def put(self, key: str, proof: Proof) -> None:
        if proof.out_of_time:
            return
        _write(self.folder / key, [proof.verdict, proof.solutions, [*map(packed, proof.notes)]])

    def recall(self, key: str) -> list[Any] | None:
        """What was learnt by solving a puzzle step by step."""
        return _read(self.folder.with_name("solves") / key)

    def keep(self, key: str, values: list[Any]) -> None:
        _write(self.folder.with_name("solves") / key, values)

    def prune(self) -> None:
        """Deletes the entries that have lain unused for longest. It looks once a day at most."""
        mark, now = self.folder.with_name("pruned"), time.time()
        with suppress(OSError):
            if mark.exists() and abs(now - mark.stat().st_mtime) < DAY:
                return
            found = [*self.folder.glob("*"), *self.folder.with_name("solves").glob("*")]
            used = [(path.stat().st_mtime, path) for path in found if _OURS.fullmatch(path.name)]
            for place, (when, path) in enumerate(sorted(used, reverse=True)):
                if place >= MOST_ENTRIES or now - when > KEPT_DAYS * DAY:
                    path.unlink(missing_ok=True)
            if used:
                mark.touch()


def _read(path: Path) -> list[Any] | None:
    with suppress(OSError, ValueError):
        seal, _, body = path.read_bytes().partition(b"\n")
        if seal == _seal(path.name, body):
            with suppress(OSError):
                os.utime(path)  # so that pruning spares it
            return list(json.loads(body))
    return None


def _write(path: Path, values: list[Any]) -> None:
    body = json.dumps(values).encode()
    with suppress(InputError, OSError):
        write_all({path: _seal(path.name, body) + b"\n" + body})


def _seal(key: str, body: bytes) -> bytes:
    """One changed digit would still be valid JSON, and would print a wrong solution."""
    return sha256(key.encode() + body).hexdigest().encode()
