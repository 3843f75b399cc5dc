"""Nurikabe: where an island must end, before it is known which way it grows."""

from collections.abc import Sequence

from gridpress.model.bits import bit_grid, bits_where, each_bit
from gridpress.model.grid import Cell, Grid
from gridpress.model.message import Message, say, word
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea


class IslandCorner(Reasoner):
    """`cells` are those of the premise, from the island's number on."""

    technique = idea(
        "corner of an island",
        "If an island needs one more cell and has two to choose from, a cell next to both is sea.",
    )
    weight = 1.5
    in_chains = False

    def __init__(self, premise: Premise, grid: Grid, cells: Sequence[Cell], size: int) -> None:
        super().__init__([premise])
        self.board, self.size = bit_grid(grid), size
        self.bits = [*map(self.board.bit, cells)]

    def _exits(self, known: Known) -> list[int]:
        """The two cells of which it must take one, and no more."""
        own = self.board.flood(self.bits[0], bits_where(self.bits, known, OFF) | self.bits[0])
        exits = self.board.beside(own) & bits_where(self.bits, known, EITHER)
        return (
            [*each_bit(exits)] if (own.bit_count() + 1, exits.bit_count()) == (self.size, 2) else []
        )

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (exits := self._exits(known)):
            return known
        both = self.board.beside(exits[0]) & self.board.beside(exits[1])
        each = zip(self.bits, known, strict=True)
        return [known[0], *[ON if bit & both and m == EITHER else m for bit, m in each][1:]]

    def reasons(self, scene: Scene) -> list[Message]:
        exits = [self.spots[self.bits.index(bit)] for bit in self._exits(self.known(scene.masks))]
        said = say(
            "island.last",
            "the island of {clue} ends with {exits}, and {land} at {cells} would join it either "
            "way",
        )
        blanks = {"exits": scene.listed(exits, "or"), "cells": scene.names(scene.becoming(ON))}
        return scene.so_they(said(clue=scene.clue(), land=word(scene.term(OFF).one), **blanks))
