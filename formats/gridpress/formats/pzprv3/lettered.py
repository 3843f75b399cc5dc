"""Pairs of numbers, or of letters after a line that says whether every cell must be used."""

from dataclasses import replace

from gridpress.formats.pzprv3.blocks import Clues
from gridpress.formats.pzprv3.lines import FileLines
from gridpress.kinds.clues.ends import LETTERS
from gridpress.model.clue import Clue, Value
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle
from gridpress.rules.paths.filling import EveryCellUsed

_RULES = {"passallcell": (EveryCellUsed.name,), "dontpassallcell": ()}


class NumbersOrLetters(Clues):
    def read(self, lines: FileLines, puzzle: Puzzle) -> Puzzle:
        if lines.next not in _RULES:  # so a letter is a slip, such as O for 0
            return Clues(self.kind).read(lines, puzzle)
        puzzle = replace(puzzle, rules=(*puzzle.rules, *_RULES[lines.take()]))
        return super().read(lines, puzzle)

    def write(self, puzzle: Puzzle) -> list[str]:
        return ["passallcell"] * (EveryCellUsed.name in puzzle.rules) + super().write(puzzle)

    def parse(self, token: str) -> Clue | None:
        return Clue(self.kind, (), LETTERS[token]) if token in LETTERS else super().parse(token)

    def tokens(self, puzzle: Puzzle) -> dict[Cell, Value]:
        tokens = super().tokens(puzzle)
        if EveryCellUsed.name not in puzzle.rules:
            return tokens
        letters: dict[Value, Value] = {"-": "-", **{n: letter for letter, n in LETTERS.items()}}
        if not letters.keys() >= set(tokens.values()):
            raise InputError("where every cell is used, pzprv3 holds only the numbers 1 to 52")
        return {cell: letters[token] for cell, token in tokens.items()}


PAIRS = NumbersOrLetters("number")
