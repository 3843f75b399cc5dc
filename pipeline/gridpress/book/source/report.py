"""What reading a book file turns up besides the book: problems, warnings, and what it rests on."""

import glob
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridpress.book.source.keys import IMPRINT, Keys
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import InputError, unknown

Values = dict[str, Any]

_PRINTED = ("title", "author", "heading", *IMPRINT)
_NOT_PUZZLES = frozenset(
    {".pdf", ".png", ".svg", ".jpg", ".jpeg", ".tif", ".tiff", ".md"}
    | {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}
)


@dataclass(slots=True)
class Report:
    problems: list[InputError] = field(default_factory=list)
    shortfalls: list[InputError] = field(default_factory=list)  # puzzles that could not be made
    warnings: list[str] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)  # with those that were sought in vain
    globs: list[tuple[str, Path]] = field(default_factory=list)  # each with where it starts
    texts: list[tuple[str, str]] = field(default_factory=list)  # places, and what they print
    puzzles: list[str] = field(default_factory=list)  # the places of all entries, readable or not
    left_out: Collection[str] = ()  # places of puzzles that the book is to do without

    @contextmanager
    def noting(self, node: Node) -> Iterator[None]:
        """An InputError ends the block, but not the reading."""
        try:
            yield
        except InputError as error:
            self.problems.append(InputError(error.cause, error.place or node.place))

    def values(self, fields: dict[str, Node], keys: Keys) -> Values:
        """The value of each key that is known and well formed."""
        values = {}
        for name, node in fields.items():
            with self.noting(node):
                if name not in keys:
                    raise unknown("key", name, keys)
                values[name] = keys[name].form.read(node)
        return values

    def printed(self, fields: dict[str, Node], keys: Keys) -> Values:
        """As `values`, and what they print joins `texts`."""
        values = self.values(fields, keys)
        printed = (key for key in _PRINTED if isinstance(values.get(key), str))
        self.texts += [(fields[key].place, values[key]) for key in printed]
        return values


def matches(pattern: str, folder: Path) -> list[Path]:
    """The files that may hold puzzles, as paths from `folder`."""
    # Unlike Path's, this takes absolute patterns and passes over hidden files.
    found = map(Path, glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    return [p for p in found if p.suffix.lower() not in _NOT_PUZZLES and (folder / p).is_file()]
