"""Ship parts in cells, and the bank of pieces that ends a link."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.formats.puzzlink.slots import BITS, NUM
from gridpress.kinds.clues.ships import FLEET, SHIP_PARTS, Fleet
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, cell_name
from gridpress.model.puzzle import Puzzle

_PARTS = tuple(map(SHIP_PARTS.parse, "~^v<>#o"))  # from 0; four bends follow
_BENDS = range(7, 11)
_USUAL = {"c": Fleet.usual(3), "d": Fleet.usual(4), "e": Fleet.usual(5)}
_BANK = re.compile(r"//([a-z])|/([0-9]{1,3})((?:/[0-9a-z]{2,})*)")


def with_parts(puzzle: Puzzle, codes: Mapping[Cell, int | None]) -> Puzzle:
    for cell, code in codes.items():
        if code in _BENDS:
            puzzle = _barred(puzzle, f"the bend of a ship at {cell_name(cell)}")
        elif code is not None and code >= len(_PARTS):
            raise InputError(f"the {code} at {cell_name(cell)} is no part of a ship")
    part: dict[int | None, Value] = dict(enumerate(_PARTS))
    return adding(puzzle, (Clue(SHIP_PARTS.name, (c,), part.get(n)) for c, n in codes.items()))


def part_codes(puzzle: Puzzle) -> dict[Cell, int | None]:
    clues = puzzle.of_kind(SHIP_PARTS.name)
    return {c.cells[0]: None if c.value is None else _PARTS.index(c.value) for c in clues}


def with_bank(puzzle: Puzzle, letter: str, pieces: Iterable[str]) -> Puzzle:
    """A usual fleet has a letter. A piece is its width, its height and its cells."""
    lengths = [*_USUAL[letter].lengths] if letter in _USUAL else []
    for piece in pieces:
        if not re.fullmatch("[1-9a-z]{2}[0-9a-v]{0,245}", piece):
            raise InputError(f"'{piece[:20]}' is not a piece of a fleet")
        width, height = int(piece[0], 36), int(piece[1], 36)
        cells = BITS.read(Body(piece[2:].ljust(width * height, "0")), width * height)
        if len(cells) == width * height == max(width, height):
            lengths.append(len(cells))
        else:
            puzzle = _barred(puzzle, "the pieces of the fleet that are not straight ships")
    if not lengths:
        raise InputError("this fleet has no straight ship, and gridpress reads no other pieces")
    return adding(puzzle, [Clue(FLEET.name, (), Fleet.of(lengths))])


def bank_of(puzzle: Puzzle) -> tuple[str, Sequence[str]]:
    """The fleet's letter, if it has one, and its pieces."""
    fleet = Fleet.of(n for clue in puzzle.of_kind(FLEET.name) for n in FLEET.lengths(clue))
    if max(fleet.lengths, default=0) >= len(DIGITS):
        raise InputError("puzz.link cannot hold so long a ship; choose another format")
    pieces = [f"{DIGITS[n]}1{BITS.write(dict.fromkeys(range(n), 1), n)}" for n in fleet.lengths]
    return next((letter for letter in _USUAL if _USUAL[letter] == fleet), ""), pieces[::-1]


def _barred(puzzle: Puzzle, fact: str) -> Puzzle:
    return replace(puzzle, unknown=tuple(dict.fromkeys((*puzzle.unknown, fact))))


class PartsAndBank(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        cells = puzzle.grid.cells
        puzzle = with_parts(puzzle, {cells[at]: n for at, n in NUM.read(body, len(cells)).items()})
        bank = _BANK.match(body.rest)
        pieces = (bank[3] or "").split("/")[1:] if bank else []
        if not bank or len(pieces) != int(bank[2] or 0):
            raise InputError("the link does not end with its whole fleet; copy the link again")
        body.at += bank.end()
        return with_bank(puzzle, bank[1], pieces)

    def write(self, puzzle: Puzzle) -> str:
        grid, (letter, pieces) = puzzle.grid, bank_of(puzzle)
        slots = {row * grid.cols + col: n for (row, col), n in part_codes(puzzle).items()}
        bank = ["", letter] if letter else [str(len(pieces)), *pieces]
        return "/".join([NUM.write(slots, len(grid.cells)), *bank])


PARTS_AND_BANK = PartsAndBank()
