"""Keen, which is Calcudoku: the walls, then each cage's operation and number."""

import re

from gridpress.formats.codecs import adding
from gridpress.formats.tatham.games import Game, Parameters, split
from gridpress.formats.tatham.spellings import read_walls, write_walls
from gridpress.kinds.clues.rooms import ROOMS, rooms_of, walls_of
from gridpress.kinds.clues.targets import DIVIDE, MINUS, PLUS, TARGETS, TIMES, Target, target_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name, enclosed
from gridpress.model.puzzle import Puzzle

_OPERATIONS = {"a": PLUS, "s": MINUS, "m": TIMES, "d": DIVIDE}
_LETTERS = {operation: letter for letter, operation in _OPERATIONS.items()}
_LONG_GAP = re.compile("[yz]")  # his program reads these otherwise than it writes them


class Keen(Game):
    options = "(?:d[enhxu])?m?"
    square = True
    least, most = 3, 9

    def read(self, parameters: Parameters, description: str, puzzle: Puzzle) -> Puzzle:
        walls, targets = split(description, ",", 2, "parts")
        if found := _LONG_GAP.search(walls):
            raise InputError(f"'{found[0]}' cannot stand among the walls")
        if len(walls) > 2 * len(puzzle.grid.cells):
            raise InputError(f"the walls do not fit a {puzzle.grid} grid; copy the ID again")
        walls = re.sub("([a-z_])([0-9]{1,3})", lambda run: run[1] * int(run[2]), walls)
        cages = sorted(enclosed(puzzle.grid, read_walls(walls, puzzle.grid)), key=min)
        tokens = re.findall("[asmd][0-9]{1,12}|.", targets)
        for token in (token for token in tokens if len(token) == 1):
            raise InputError(f"the '{token}' among the targets is not a clue")
        if len(tokens) != len(cages):
            raise InputError(f"{len(cages)} cages have {len(tokens)} targets; copy the ID again")
        clues = [Clue(ROOMS.name, cage) for cage in cages if cages[1:]]
        for cage, token in zip(cages, tokens, strict=True):
            clues.append(
                Clue(TARGETS.name, cage[:1], Target(int(token[1:]), _OPERATIONS[token[0]]))
            )
        return adding(puzzle, clues)

    def write(self, puzzle: Puzzle) -> str:
        walls = write_walls(walls_of(puzzle), puzzle.grid)
        if _LONG_GAP.search(walls):
            raise InputError("cages as large as these")
        clues, tokens = {clue.cells[0]: clue for clue in puzzle.of_kind(TARGETS.name)}, []
        for cage in sorted(rooms_of(puzzle)):
            if cage[0] not in clues:
                raise InputError(f"the cage without a target at {cell_name(cage[0])}")
            target = target_of(clue := clues[cage[0]])
            letter = _LETTERS.get(target.operation) if cage[1:] else "a"
            if not letter:
                raise InputError(f"the hidden operation of {TARGETS.describe(clue)}")
            if letter in "sd" and cage[2:]:
                raise InputError(f"{TARGETS.describe(clue)}, which has more than two cells")
            tokens.append(f"{letter}{target.number}")
        walls = re.sub(r"(.)\1{2,}", lambda run: f"{run[1]}{len(run[0])}", walls)
        return f"{walls},{''.join(tokens)}"


KEEN = Keen()
