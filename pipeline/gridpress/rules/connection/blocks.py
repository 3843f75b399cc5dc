"""Kurotto's numbers: how many cells there are in the shaded blocks beside a circle.

With the circle's own cell, those blocks are one area of a known size. So they are one of
Nurikabe's islands with the colours swapped, and a block that touches twice counts once.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
)
from gridpress.model.rule import Condition, Rule
from gridpress.rules.connection.islands import Growth, Island, reach_of

_SWAPPED = bytes.maketrans(bytes([ON, OFF]), bytes([OFF, ON]))


class BlocksBeside(Island):
    """Its size counts the circle's cell, whose own colour is another rule's business."""

    def holds(self, values: Sequence[int]) -> bool:
        return super().holds(_swapped(values))

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return super().at_fault(_swapped(values))

    def sea(self, encoder: Encoder) -> Mapping[Spot, Lit]:
        return {spot: -encoder.on[spot] for spot in self.spots} | {self.spots[0]: FALSE}

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield BlockGrowth(premise, self)

    def reasons(self, scene: Scene) -> list[Message]:
        clue, number = scene.clue(), (self.size or 1) - 1
        own = self._joined(scene)
        have = len(own) - 1
        blanks = {"clue": clue, "cells": scene.things(have), "all": scene.things(number)}
        if have > number:
            return [say("blocks.over", "{clue} counts at least {cells}", **blanks)]
        if not scene.strikes:
            return [say("blocks.under", "{clue} can no longer count exactly {all}", **blanks)]
        if not number:
            return scene.so(say("blocks.zero", "no block touches {clue}", **blanks))
        if have == number:
            return scene.so(say("blocks.full", "{clue} already has its {cells}", **blanks))
        said, index = [], scene.notebook.index
        if barred := scene.becoming(OFF):
            over = say("blocks.swell", "shading {spots} would give {clue} too many cells")
            said += scene.only(barred).so_they(over(clue=clue, spots=scene.listed(barred, "or")))
        if needed := scene.becoming(ON):
            shore = {index[to] for cell in own for to in self.grid.neighbours[cell]}
            exits = set(scene.having(EITHER, shore)).difference(barred)
            why = (
                say("blocks.exit", "{clue} needs {more} and has only one way to grow")
                if len(needed) == 1 and exits == set(needed)
                else say(
                    "blocks.cramped",
                    "{clue} needs {more} and has too little room without "
                    "{spots||any one of }{spots}",
                )
            )
            more = counted(number - have, "more cell" if have else "cell")
            said += scene.only(needed).so(why(clue=clue, more=more, spots=scene.names(needed)))
        return said

    def _joined(self, scene: Scene) -> list[Cell]:
        shaded = scene.having(ON, range(len(self.grid.cells)))
        return next(self.grid.areas([self.shore()[0], *map(scene.cell, shaded)]))


def _swapped(values: Sequence[int]) -> list[int]:
    return [0, *(1 - value for value in values[1:])]


class BlockGrowth(Growth):
    technique = "single clue"

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = super().narrowed((OFF, *bytes(known[1:]).translate(_SWAPPED)))
        return None if kept is None else (known[0], *bytes(kept[1:]).translate(_SWAPPED))


@dataclass(eq=False)
class CountsBlocks(Rule):
    numbers: ClueKind

    name = "counts-blocks"
    sentence = (
        "Shaded cells that are joined side to side form a block. A number is the total of the "
        "cells in all the blocks that share a side with its cell, each block counted once."
    )
    presumes = ("clues-unshaded",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        """Other circles do not limit a number's reach here, so that a setter may take any away."""
        return self._within(puzzle, {})

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        circles = (clue.cells[0] for clue in puzzle.of_kind(self.numbers.name))
        return self._within(puzzle, {cell: {cell} for cell in circles})

    def _within(self, puzzle: Puzzle, barred: Mapping[Cell, set[Cell]]) -> Iterable[Condition]:
        grid = puzzle.grid
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is not None:
                reach = reach_of(grid, clue.cells[0], clue.number + 1, barred)
                around = {other: None for cell in reach for other in grid.neighbours[cell]}
                yield BlocksBeside([*(reach | around)], grid, clue.number + 1, reach, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        shaded = [cell for cell in puzzle.board.cells if answer[cell]]
        for cell in puzzle.board.cells:
            if not answer[cell]:
                count = len(next(puzzle.grid.areas([cell, *shaded]))) - 1
                yield Clue(self.numbers.name, (cell,), count)
