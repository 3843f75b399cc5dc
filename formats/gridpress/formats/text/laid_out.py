"""A passage of a genre whose clues have a layout of their own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.formats.base import Hints
from gridpress.formats.layouts import Layout, TypedRow
from gridpress.formats.text.fields import about_of, with_fields, with_solution, with_unconfirmed
from gridpress.formats.text.grids import SIZE, parse_size
from gridpress.formats.text.lines import LineSort, TextLine, labels_of
from gridpress.formats.text.splitting import Passage
from gridpress.formats.tokens import GRID
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import normalise
from gridpress.puzzles.own_rules import offered


def as_label(line: TextLine, layout: Layout) -> TextLine:
    """Some collections leave out the colon: `rows`, or `width 10`."""
    words = re.fullmatch(r"([a-z]+)\s*([0-9]*)", line.text.strip().lower())
    if line.sort is LineSort.WORDS and words and words[1] in layout.keys:
        return TextLine(line.number, LineSort.FIELD, words[2], words[1])
    return line


def laid_out(
    passage: Passage, genre: Genre, layout: Layout, hints: Hints, size: Grid | None
) -> Iterator[tuple[int, Puzzle | InputError]]:
    typed: dict[str, Sequence[TypedRow]] = {}
    for line in (*passage.fields, *passage.labelled):
        if line.key in typed:
            raise InputError(f"line {line.number}: '{line.key}' is given twice")
        if line.key in layout.keys:
            inline = [replace(line, text=text) for text in layout.split(line.text)]
            typed[line.key] = under = _rows(passage.labelled.get(line, inline))
            while under and line in passage.labelled and not under[-1].text.strip(" \t,;"):
                under.pop()
    rest = replace(
        passage,
        fields=[line for line in passage.fields if line.key not in typed],
        labelled={line: rows for line, rows in passage.labelled.items() if line.key not in typed},
    )
    stated = bool(hints.genre or hints.rules or passage.values("genre"))
    parts = layout.parted(_rows(passage.rows)) or [[]]
    if parts[1:] and any(line.key == "solution" for line in passage.labelled):
        raise InputError("there are several grids and one solution; start each with its 'genre:'")
    for rows in parts:
        first = int(rows[0].place.split()[1]) if parts[1:] else 0
        try:
            own = size
            if rows and not size and (head := SIZE.fullmatch(rows[0].text.strip(" \t,;"))):
                own, rows = (size, rows) if head[3] else (parse_size(head[0])[0], rows[1:])
            grid, clues, found = layout.read({**typed, GRID: rows}, own)
            remarks = list(found)
            about = about_of(rest, labels_of(genre), remarks)
            puzzle = Puzzle(genre.name, grid, clues, hints.rules, about, stated=stated)
            puzzle = with_fields(
                offered(replace(puzzle, remarks=tuple(remarks)), hints.defined), rest
            )
            yield first, normalise(with_unconfirmed(with_solution(puzzle, rest), rest, hints))
        except InputError as error:
            yield first, InputError(str(error))


def _rows(lines: Sequence[TextLine]) -> list[TypedRow]:
    """A ruled line is a gap too, but only an empty one parts two things."""
    kept = (x for x in lines if x.sort is not LineSort.GAP or len(x.text.strip(" \t,;")) < 2)
    return [TypedRow(line.text, f"line {line.number}") for line in kept]
