"""Minarism's clues, one slot for each pair of neighbours: a sign, or a difference."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.kinds.clues.signs import GREATER, LESS, SIGNS
from gridpress.model.clue import Clue
from gridpress.model.grid import Edge, cell_name
from gridpress.model.puzzle import Puzzle

_SIGNS = {"g": LESS, "h": GREATER}
_GAPS = DIGITS[18:]  # i is one empty slot


def with_signs(puzzle: Puzzle, marks: Mapping[Edge, str]) -> Puzzle:
    """A mark that is no sign is a difference. No rule reads those, so they bar a proof."""
    signs = {pair: mark for pair, mark in marks.items() if mark in (LESS, GREATER)}
    unread = (
        f"the difference {mark} between {' and '.join(map(cell_name, pair))}"
        for pair, mark in marks.items()
        if pair not in signs
    )
    puzzle = adding(puzzle, (Clue(SIGNS.name, pair, sign) for pair, sign in signs.items()))
    return replace(puzzle, unknown=(*puzzle.unknown, *unread))


class SignSlots(LinkBlock):
    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        edges, marks, at = puzzle.grid.edges, {}, 0
        while at < len(edges):
            letter = body.take()
            if letter in _GAPS:
                at += _GAPS.index(letter)
            elif letter in _SIGNS or letter == ".":
                marks[edges[at]] = _SIGNS.get(letter, "?")
            elif letter == "-":
                marks[edges[at]] = str(body.number(2, 16))
            elif letter in DIGITS:
                marks[edges[at]] = str(DIGITS.index(letter))
            else:
                raise body.stray()
            at += 1
        return with_signs(puzzle, marks)

    def write(self, puzzle: Puzzle) -> str:
        signs, letters = SIGNS.by_edge(puzzle), {LESS: "g", GREATER: "h", "": " "}
        slots = "".join(letters[signs.get(pair, "")] for pair in puzzle.grid.edges)
        return re.sub(" {1,18}", lambda gap: _GAPS[len(gap[0]) - 1], slots)


SLOTS = SignSlots()
