"""Game IDs and links of Simon Tatham's Portable Puzzle Collection. See docs/tatham.md."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from gridpress.formats.base import Format, Hints, only_puzzle
from gridpress.formats.tatham.ids import is_id, is_list_of_ids, parse_id
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle

_MOST_PARTS = 4  # a killer jigsaw's


def _read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            for _, found in only_puzzle(partial(_puzzle, line, hints)):
                yield number, found


def _puzzle(line: str, hints: Hints) -> Puzzle:
    from gridpress.formats.tatham.converting import puzzle_of

    return puzzle_of(parse_id(line), hints.genre)


def rejoined(cells: Sequence[str]) -> list[str]:
    """A table's row, with any ID made whole that its own commas have split for want of quotes."""
    for start in (at for at, cell in enumerate(cells[:-1]) if ":" in cell and is_id(cell)):
        for end in range(min(len(cells), start + _MOST_PARTS), start + 1, -1):
            with suppress(InputError):
                _puzzle(whole := ",".join(cells[start:end]), Hints())
                return [*cells[:start], whole, *cells[end:]]
    return list(cells)


def _write(puzzle: Puzzle) -> str:
    from gridpress.formats.tatham.converting import id_of

    return id_of(puzzle).link


FORMAT = Format("tatham", is_id, _read, _write, link=True, is_file=is_list_of_ids)
