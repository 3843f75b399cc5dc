"""Which genres a text names, and how its lines read in their light.

A genre added after the first release must not change how a file read before. So its name in a
title, its labels and its tokens count only where that reading fails.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from gridpress.formats.text.lines import BLANKS, KEYS, LineSort, TextLine, labels_of, lines_of
from gridpress.formats.text.splitting import Passage
from gridpress.formats.tokens import cell_kinds, clue_at, map_kind
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.puzzles import find_genre
from gridpress.puzzles.registry import genres_named_in

_MOST_TITLES = 2000


def stated_in(lines: Iterable[TextLine], hint: str | None) -> set[Genre]:
    """An unknown name is left for its own puzzle to report."""
    genres = set()
    for name in {hint, *(line.text for line in lines if line.key == "genre")}:
        with suppress(InputError):
            genres |= {find_genre(name)} if name else set()
    return genres


def titled_in(lines: Iterable[TextLine]) -> set[Genre]:
    titles = [
        line.text[:500] for line in lines if line.key == "title" or line.sort is LineSort.WORDS
    ]
    words = " ".join(list(dict.fromkeys(titles))[:_MOST_TITLES])
    return set(genres_named_in(words)) if words else set()


def lines_for(text: str, lines: list[TextLine], genres: set[Genre]) -> list[TextLine]:
    """The text's lines again, with the labels and the rows that only these genres know."""
    keys = KEYS.union(*map(labels_of, genres))
    lines = list(lines) if keys == KEYS else lines_of(text, keys)
    for genre in genres:
        _mark_rows(lines, genre)
    return lines


def without_foreign_labels(passage: Passage, genre: Genre | None) -> Passage:
    """A label of another puzzle's genre is mere words here."""
    keys = labels_of(genre) if genre else KEYS
    foreign = [line for line in passage.fields if line.key not in keys]
    if not (foreign and passage.rows):
        return passage
    words = [TextLine(line.number, LineSort.WORDS, f"{line.key}: {line.text}") for line in foreign]
    words = sorted((*passage.above, *words, *passage.below), key=lambda line: line.number)
    top = passage.rows[0].number
    return replace(
        passage,
        fields=[line for line in passage.fields if line not in foreign],
        above=[line for line in words if line.number < top],
        below=[line for line in words if line.number > top],
    )


def _mark_rows(lines: list[TextLine], genre: Genre) -> None:
    """Letters such as `wb.w` or `AABB` look like words. They are a row if they fit the grid."""
    spelt = {
        at: line.cells
        for at, line in enumerate(lines)
        if line.sort is LineSort.WORDS and _spells_cells(line, genre)
    }
    for at, cells in spelt.items():
        near = [
            lines[other].cells
            for other in (at - 1, at + 1)
            if other in spelt or (0 <= other < len(lines) and lines[other].sort is LineSort.ROW)
        ]
        near = [row for row in near if len(row) == len(cells)]
        if (near or "." in cells) if cell_kinds(genre) else _is_map_row(cells, near):
            lines[at] = replace(lines[at], sort=LineSort.ROW)


def _spells_cells(line: TextLine, genre: Genre) -> bool:
    cells = line.cells
    if not (kinds := cell_kinds(genre)):
        labels = all(cell.isalnum() and len(cell) <= 2 for cell in cells)
        return labels and bool(map_kind(genre)) and not genres_named_in(line.text[:500])
    try:
        return bool([clue_at((0, 0), cell, kinds) for cell in cells if cell not in BLANKS])
    except InputError:
        return False


def _is_map_row(cells: Sequence[str], near: Sequence[Sequence[str]]) -> bool:
    """Unlike a title of the same length, it carries on a region, across or down."""
    down = any(a == b for row in near for a, b in zip(cells, row, strict=True))
    return bool(near) and (down or 4 * sum(a == b for a, b in pairwise(cells)) >= len(cells))
