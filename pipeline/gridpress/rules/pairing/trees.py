"""Trees and tents pair off, each with a neighbour. The pairs are no part of the answer."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING

from gridpress.kinds.clues.trees import TREES
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.counting.lines import totals

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner

Places = Mapping[Cell, Cells]
"""For each tree, the cells beside it that could hold a tent."""


def pairs_in(places: Places, tents: set[Spot]) -> dict[Cell, Cell]:
    """As many trees as can be, each with a tent of its own. A newcomer may move the others on."""
    owner: dict[Cell, Cell] = {}
    tent_of: dict[Cell, Cell] = {}
    for newcomer in places:
        asked_by: dict[Cell, Cell] = {}
        trees, free = [newcomer], None
        while trees and not free:
            tree = trees.pop()
            for tent in places[tree]:
                if tent in tents and tent not in asked_by:
                    asked_by[tent] = tree
                    if tent in owner:
                        trees.append(owner[tent])
                    else:
                        free = tent
        while free:
            tree = owner[free] = asked_by[free]
            given_up, tent_of[tree] = tent_of.get(tree), free
            free = given_up
    return tent_of


@dataclass(slots=True, eq=False)
class OneToOne(Condition):
    """The spots are all the trees' places, and any other cells, which can hold no tent."""

    places: Places

    def holds(self, values: Sequence[int]) -> bool:
        tents = set(compress(self.spots, values))
        return len(tents) == len(self.places) == len(pairs_in(self.places, tents))

    def could_hold(self, values: Sequence[int | None]) -> bool:
        each = [*zip(self.spots, values, strict=True)]
        tents = {spot for spot, value in each if value}
        possible = {spot for spot, value in each if value != 0}
        paired = len(pairs_in(self.places, tents)), len(pairs_in(self.places, possible))
        return paired == (len(tents), len(self.places))

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        tents = set(compress(self.spots, values))
        pairs = pairs_in(self.places, tents)
        return [*sorted(tents - {*pairs.values()}), *(t for t in self.places if t not in pairs)]

    def encode(self, encoder: Encoder) -> None:
        claims: dict[Spot, list[Lit]] = {spot: [] for spot in self.spots}
        for cells in self.places.values():
            picks = [encoder.flag() for _ in cells]
            encoder.count(picks, 1, 1)
            for cell, pick in zip(cells, picks, strict=True):
                encoder.clause([-pick, encoder.on[cell]])
                claims[cell].append(pick)
        for spot, picks in claims.items():
            encoder.clause([-encoder.on[spot], *picks])
            if picks[1:]:
                encoder.count(picks, 0, 1)


def places_of(puzzle: Puzzle) -> Places:
    trees = (clue.cells[0] for clue in puzzle.of_kind(TREES.name))
    return {tree: puzzle.board.among(puzzle.grid.neighbours[tree]) for tree in trees}


class TentForEachTree(Rule):
    name = "tent-for-each-tree"
    sentence = (
        "Trees and tents pair off one to one, and the two of a pair share a side. "
        "A tent may also stand beside trees that are not its own."
    )
    needs = (TREES,)
    suppose_from = 2.6
    looks_at = ("line count",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield OneToOne(puzzle.board.cells, places := places_of(puzzle))
        for lines, total in totals(puzzle).items():
            if total != len(places):
                yield Impossible((), f"trees: {len(places)}, tents in the {lines}: {total}")

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.pairing.tree_steps import restated

        return restated(puzzle)

    def reasoners(
        self, premises: Sequence["Premise"], notebook: "Notebook"
    ) -> Iterable["Reasoner"]:
        from gridpress.rules.pairing.tree_steps import shutting_out

        return shutting_out(notebook)
