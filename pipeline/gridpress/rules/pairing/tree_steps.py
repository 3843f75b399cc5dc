"""How a solver reasons about trees and their tents, and how each step is told."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from gridpress.kinds.clues.trees import TREES
from gridpress.model.grid import Cell, areas, cell_name
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.crowding import AtLeastOne, crowding
from gridpress.rules.counting.scattering import AtMost
from gridpress.rules.pairing.trees import OneToOne, Places, places_of


def restated(puzzle: Puzzle) -> Iterator[Condition]:
    places, beside = places_of(puzzle), puzzle.grid.neighbours
    near = {cell for cells in places.values() for cell in cells}
    yield from (NoTreeBeside((cell,), 0) for cell in puzzle.board.cells if cell not in near)
    for clue in puzzle.of_kind(TREES.name):
        yield NeedsTent(places[clue.cells[0]], clue=clue)
    for trees in areas(places, lambda tree: [t for cell in places[tree] for t in beside[cell]]):
        cells = sorted({cell for tree in trees for cell in places[tree]})
        yield Grove(cells, {tree: places[tree] for tree in sorted(trees)})


def shutting_out(notebook: Notebook) -> Iterator[Reasoner]:
    for premise in notebook.premises:
        if isinstance(premise.condition, NeedsTent):
            yield from crowding(premise, notebook, "corner of a tree", 1.9)
        elif isinstance(premise.condition, Count):
            yield from crowding(premise, notebook, "gaps in a line", 1.7, outside=False)
            yield from crowding(premise, notebook, "neighbouring line", 2.2)


class NoTreeBeside(AtMost):
    def opening(self, scene: Scene) -> list[Message]:
        english = (
            "a tent needs a tree beside it, so every open cell that is beside no tree is grass"
        )
        return [say("trees.far", english)]

    def reasons(self, scene: Scene) -> list[Message]:
        return scene.so(say("trees.none", "no tree is beside {cell}", cell=scene.place))

    def follows(self, scene: Scene) -> list[Message]:
        return self.opening(scene)


class NeedsTent(AtLeastOne):
    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            english = "{tree} has only one place left for its tent"
            return scene.so(say("trees.last", english, tree=scene.subject))
        return [say("trees.stuck", "{tree} has no place left for its tent", tree=scene.subject)]


class Grove(OneToOne):
    """Trees that share places, directly or through others."""

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield PairingOff(premise, self.places)


class Leftover(NamedTuple):
    """What the plain pairs leave to one tree, or to one cell."""

    about: Cell
    settled: dict[Cell, int]  # empty if it is left with no partner
    pairs: list[tuple[Cell, Cell]]  # those that it rests on, each led by the one with no choice


class PairingOff(Reasoner):
    """A tent with one free tree is that tree's, and so is a tree's only free tent."""

    technique = idea(
        "pairing",
        "A tent with one free tree belongs to that tree, and so does a tree’s only free "
        "tent. Neither can then serve another.",
    )
    weight = 1.3

    def __init__(self, premise: Premise, places: Places) -> None:
        super().__init__([premise])
        self.cells = cast(Sequence[Cell], premise.condition.spots)
        self.spot = dict(zip(self.cells, self.spots, strict=True))
        self.places = places
        self.beside = {cell: list[Cell]() for cell in self.cells}
        for tree, cells in places.items():
            self.beside[tree] = list(cells)
            for cell in cells:
                self.beside[cell].append(tree)

    def _leftovers(self, known: Known) -> list[Leftover]:
        state = dict(zip(self.cells, known, strict=True))
        taken: dict[Cell, list[tuple[Cell, Cell]]] = {}  # both of a pair: the pairs that show it

        def free(one: Cell) -> list[Cell]:
            return [c for c in self.beside[one] if c not in taken and state.get(c) != OFF]

        def grounds(one: Cell) -> list[tuple[Cell, Cell]]:
            return [*dict.fromkeys(pair for c in self.beside[one] for pair in taken.get(c, ()))]

        waiting = [*(cell for cell in self.cells if state[cell] == ON), *self.places]
        for one in waiting:  # which grows, as each pair may settle those around it
            left = [] if one in taken else free(one)
            if len(left) == 1 and state.get(one, ON) == state.get(other := left[0], ON) == ON:
                taken[one] = taken[other] = [*grounds(one), (one, other)]
                waiting += self.beside[other]
        found = []
        for one in self.beside:
            if one not in taken and state.get(one) != OFF:
                if not (left := free(one)):
                    found.append(
                        Leftover(one, {one: OFF} if state.get(one) == EITHER else {}, grounds(one))
                    )
                elif one in self.places and not left[1:]:
                    found.append(Leftover(one, {left[0]: ON}, grounds(one)))
        return sorted(found, key=lambda each: (bool(each.settled), len(each.pairs)))

    def narrowed(self, known: Known) -> Sequence[int] | None:
        found = self._leftovers(known)
        if EITHER not in known and not self.premises[0].condition.holds([m == ON for m in known]):
            return None
        if found and not found[0].settled:
            return None
        settled = {cell: mask for each in found for cell, mask in each.settled.items()}
        return [settled.get(cell, mask) for cell, mask in zip(self.cells, known, strict=True)]

    def _told(self, masks: Masks, strikes: Strikes) -> Iterator[tuple[Leftover, list[int]]]:
        """Those that make these strikes, joined where they rest on the same pairs."""
        found, left = self._leftovers(self.known(masks)), {spot for spot, _ in strikes}
        for each in found:
            alike = [f for f in found if f.pairs == each.pairs and f.about in f.settled]
            cells = [f.about for f in alike] if each in alike else each.settled
            if spots := [self.spot[cell] for cell in cells if self.spot[cell] in left]:
                left.difference_update(spots)
                yield each, spots

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        first, spots = next(self._told(masks, strikes))
        weight = self.weight + 0.15 * min(max(len(first.pairs) - 1, 0), 5)
        return round(weight, 2), tuple(each for each in strikes if each[0] in spots)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            told = self._told(scene.masks, scene.strikes)
            return [said for each, spots in told for said in self._words(each, scene.only(spots))]
        stuck = [each for each in self._leftovers(self.known(scene.masks)) if not each.settled]
        return self._words(stuck[0], scene) if stuck else []

    def _words(self, found: Leftover, scene: Scene) -> list[Message]:
        takes = say("trees.takes", "the tree at {a} can only take the tent at {b}")
        belongs = say("trees.belongs", "the tent at {a} can only belong to the tree at {b}")
        before = [
            (takes if one in self.places else belongs)(a=cell_name(one), b=cell_name(other))
            for one, other in found.pairs
        ]
        at = cell_name(found.about)
        if found.about in self.places and scene.strikes:
            said = say(
                "trees.left", "the tree at {tree} has only one free place for a tent", tree=at
            )
        elif found.about in self.places:
            said = say("trees.bare", "no tent is left for the tree at {tree}", tree=at)
        elif scene.strikes:
            cells = scene.listed(sorted(spot for spot, _ in scene.strikes), "or")
            english = "no other tree is beside {cells}"
            return [*before, *scene.so_they(say("trees.taken", english, cells=cells))]
        else:
            said = say("trees.stray", "no tree is left for the tent at {tent}", tent=at)
        return [*before, *scene.so(said)]
