"""Clues that people type in a layout of their own, the same in YAML and in plain text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import groupby
from typing import NamedTuple

from gridpress.formats.codecs import Codec, compose
from gridpress.model.clue import Clue
from gridpress.model.errors import blamed_on
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES


class TypedRow(NamedTuple):
    text: str
    place: str

    def blamed(self) -> AbstractContextManager[None]:
        return blamed_on(self.place)


class LaidOut(NamedTuple):
    grid: Grid
    clues: tuple[Clue, ...]
    remarks: tuple[str, ...] = ()


class Layout(ABC):
    keys: tuple[str, ...]  # besides `grid`, which also has the rows that stand under no label

    @abstractmethod
    def read(self, typed: Mapping[str, Sequence[TypedRow]], size: Grid | None) -> LaidOut:
        """The size and all the clues, from the rows under each key."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> dict[str, list[str]]: ...

    def split(self, text: str) -> list[str]:
        """The rows that are typed on the line of their key."""
        return [text]

    def parted(self, rows: Sequence[TypedRow]) -> list[Sequence[TypedRow]]:
        """Each puzzle among a text's unlabelled rows, some of which may be empty."""
        return [rows]


class GridLayout(Layout):
    """One grid with no empty row, so that a gap starts the next puzzle."""

    def parted(self, rows: Sequence[TypedRow]) -> list[Sequence[TypedRow]]:
        return [list(part) for full, part in groupby(rows, lambda r: bool(r.text.strip())) if full]


LAYOUTS: tuple[Codec[Layout], ...] = (
    Codec(("block",), "layouts.blocks.WITH_MARGIN"),
    Codec(("inequality-signs",), "layouts.signs.BETWEEN"),
    Codec(("point number",), "layouts.points.ON_POINTS"),
    Codec(("centre dot",), "layouts.dots.HALF_CELLS"),
    Codec(("runs",), "layouts.runs.LISTS"),
)


def layout_of(genre: Genre) -> Layout | None:
    """It is for the genre's own clues, whatever a puzzle borrows."""
    own = GENRES.get(genre.name, genre)
    return next((codec.block for codec in compose(own, LAYOUTS)[0]), None)


def layout_keys(genre: Genre) -> tuple[str, ...]:
    return layout.keys if (layout := layout_of(genre)) else ()
