"""Which genres a text names, and how its lines read in their light.

A genre added after the first release must not change how a file read before. So its name in a
title, its labels and its tokens count only where that reading fails.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import eq

from gridpress.formats.layouts import layout_of
from gridpress.formats.text.headings import with_headings
from gridpress.formats.text.laid_out import as_label
from gridpress.formats.text.lines import (
    BLANKS,
    KEYS,
    SUDOKU_KEYS,
    LineSort,
    TextLine,
    labels_of,
    lines_of,
)
from gridpress.formats.text.splitting import Passage
from gridpress.formats.tokens import cell_kinds, clue_at, map_kind
from gridpress.kinds.layers.loops import LoopThroughCells
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import MAX_SIDE
from gridpress.model.kinds import ClueKind
from gridpress.puzzles import find_genre
from gridpress.puzzles.registry import genres_named_in

_MOST_TITLES = 2000
_WAYS = re.compile(r"(?:(?:n[sew]|s[ew]|ew|[-.x]) +){2,}")
_SOLUTION = re.compile(r"[#\s]*\[?(?:solution|answer|lösung)\]?[:,;\s]*", re.IGNORECASE)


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


def lines_for(text: str, lines: list[TextLine], genres: set[Genre], headed: bool) -> list[TextLine]:
    """The text's lines again, with the labels and the rows that only these genres know.

    With `headed`, the bare word Solution is a label.
    """
    keys = KEYS.union(*map(labels_of, genres))
    lines = list(lines) if keys == KEYS else lines_of(text, keys)
    lines = with_headings(lines)
    if (later := any(genre.since > 1 for genre in genres)) or headed:
        lines = list(_with_solution_labels(lines, anywhere=later))
    if any(genre.has(LoopThroughCells) for genre in genres):
        lines = [replace(x, sort=LineSort.ROW) if _is_of_ways(x) else x for x in lines]
    for letters in {line.text.upper() for line in lines if line.key == "letters"}:
        lines = [replace(x, sort=LineSort.ROW) if _is_of(letters, x) else x for x in lines]
    for genre in genres:
        _mark_rows(lines, genre)
        if layout := layout_of(genre):
            lines = [as_label(line, layout) for line in lines]
    return lines


def is_solution_heading(line: TextLine) -> bool:
    if line.sort is LineSort.WORDS:
        return bool(_SOLUTION.fullmatch(line.text))
    return line.key == "solution" and not line.text


def _with_solution_labels(lines: Sequence[TextLine], anywhere: bool) -> Iterator[TextLine]:
    """The label may lack its colon, and an empty line may follow it.

    In the first release's genres, the word is a title above the first grid and a note at the end.
    """
    opened = False
    rows = [line.number for line in lines if line.sort is LineSort.ROW] or [0]
    last = max((line.number for line in lines if line.text.strip()), default=0)
    for at, line in enumerate(lines):
        titled = [x.sort for x in lines[max(at - 2, 0) : at]] == [LineSort.GAP, LineSort.WORDS]
        placed = anywhere or (rows[0] < line.number < last and not titled)
        if placed and is_solution_heading(line):
            line = TextLine(line.number, LineSort.FIELD, "", "solution")
        if line.text or line.key or not opened:
            yield line
            opened = line.key == "solution" and not line.text


def _is_of(letters: str, line: TextLine) -> bool:
    """A row of a wordoku, like `WO..`. The word itself is likelier a title."""
    cells = {cell.upper() for cell in line.cells} if line.sort is LineSort.WORDS else set()
    return bool(cells & BLANKS) and 2 * len(cells - {*letters, *BLANKS}) < len(cells)


def _is_of_ways(line: TextLine) -> bool:
    """A row of a loop, like `se ew sw -`."""
    return line.sort is LineSort.WORDS and bool(_WAYS.fullmatch(line.text.strip() + " "))


def without_foreign_labels(passage: Passage, genre: Genre | None) -> Passage:
    """A label of another puzzle's genre is mere words here."""
    keys = labels_of(genre) if genre else KEYS
    foreign = [line for line in passage.fields if line.key not in (*keys, *SUDOKU_KEYS, "define")]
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
    kinds = cell_kinds(genre)
    for at, line in enumerate(lines):
        if line.sort is LineSort.WORDS and _is_run_of_tokens(line.text.strip().rstrip(",;"), kinds):
            lines[at] = replace(line, sort=LineSort.ROW)
    if genre.since == 1 or not (kinds or map_kind(genre)):
        return  # the first release kept any other such line as a title or a note
    spelt = {
        at: line.cells
        for at, line in enumerate(lines)
        if line.sort is LineSort.WORDS
        and _share_spelt(line.cells, kinds) >= 0.5  # a mistyped row must be reported
        and not genres_named_in(line.text[:500])
    }
    for at, cells in spelt.items():
        near = [
            lines[other].cells
            for other in (at - 1, at + 1)
            if other in spelt or (0 <= other < len(lines) and lines[other].sort is LineSort.ROW)
        ]
        if _is_clue_row(cells, near, kinds) if kinds else _is_map_row(cells, near):
            lines[at] = replace(lines[at], sort=LineSort.ROW)


def _is_run_of_tokens(text: str, kinds: Sequence[ClueKind]) -> bool:
    """Whether this is a row as we would write it, but for the spaces."""
    if len(text) < 3:
        return False
    letters = set(text.lower()) - {"."}
    with suppress(InputError):
        clues = (clue_at((0, 0), letter, kinds) for letter in letters)
        tokens = {k.token(clue.value) for clue in clues for k in kinds if k.name == clue.kind}
        return tokens == letters
    return False


def _share_spelt(cells: Sequence[str], kinds: Sequence[ClueKind]) -> float:
    """How much of a line is blanks and clues or, without kinds, the labels of a map."""

    def is_spelt(cell: str) -> bool:
        if not kinds:
            return cell.isalnum() and len(cell) <= 2
        with suppress(InputError):
            return cell in BLANKS or bool(clue_at((0, 0), cell, kinds))
        return False

    return sum(map(is_spelt, cells)) / len(cells) if 0 < len(cells) <= MAX_SIDE else 0


def _is_clue_row(cells: list[str], near: list[list[str]], kinds: Sequence[ClueKind]) -> bool:
    whole = _share_spelt(cells, kinds) == 1
    if any(len(row) == len(cells) for row in near):
        return whole or len(cells) > 2
    return whole and "." in cells


def _is_map_row(cells: list[str], near: list[list[str]]) -> bool:
    """Unlike a title, it carries on some regions, across or down. It may be a cell out."""
    near = [row for row in near if abs(len(row) - len(cells)) <= 1]
    down = max((sum(map(eq, cells, row)) for row in near), default=0)
    across = sum(map(eq, cells, cells[1:]))
    return bool(near) and len(cells) > 1 and 4 * (down + across) >= len(cells) + 2
