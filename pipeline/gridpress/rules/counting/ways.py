"""The few ways to satisfy one clue, set against the rule that one colour stays in one piece."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gridpress.model.bits import bit_grid, bits_where
from gridpress.model.layer import FEW
from gridpress.model.message import Message, say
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
from gridpress.model.reasoning.openings import fillings
from gridpress.rules.connection.areas import Connected
from gridpress.rules.shading.spacing import Apart

MOST_CELLS = 10  # of a clue whose ways are listed
MOST_WAYS = 4  # that a person would compare


def apart_around(spots: Sequence[int], notebook: Notebook) -> list[Premise]:
    """The premises that keep a shaded cell among these from sharing a side with another."""
    near = dict.fromkeys(each for spot in spots for each in notebook.plain_at[spot])
    return [each for each in near if isinstance(each.condition, Apart)]


def connections(notebook: Notebook) -> list[Premise]:
    return [each for each in notebook.premises if isinstance(each.condition, Connected)]


class Outcome(NamedTuple):
    """The board after one way is taken."""

    shaded: int
    unshaded: int
    cut: int  # some cells that it cuts off
    run: int  # a run that it leaves with no shaded cell


class FewWays(Reasoner):
    """Sets of cells are bits. A way is the set of the clue's open cells that it shades."""

    technique = idea(
        "few ways",
        "List the ways to satisfy one clue, and drop any that breaks a rule, as by cutting cells "
        "off. What all the others agree on is certain, in the cells next to them too.",
    )
    weight = 2.15
    wide = True
    in_chains = False

    def __init__(
        self, clue: Premise, joined: Premise, runs: Sequence[Premise], notebook: Notebook
    ) -> None:
        """Each of `runs` is a straight run of cells that may not all be unshaded."""
        super().__init__([joined])  # its spots are the whole board, in order
        assert isinstance(joined.condition, Connected)
        self.shaded, self.board = joined.condition.shaded, bit_grid(joined.condition.grid)
        self.apart = [] if self.shaded else apart_around(clue.spots, notebook)
        near = {*clue.spots, *(spot for each in self.apart for spot in each.spots)}
        self.runs = [run for run in runs if not near.isdisjoint(run.spots)]
        self.premises, self.notebook = (clue, *self.apart, *self.runs, joined), notebook
        self.places = [spot - self.spots[0] for spot in clue.spots]
        self._listed: dict[Known, list[int]] = {}

    @cached_property
    def bits(self) -> list[int]:
        cells = self.notebook.puzzle.grid.cells
        return [self.board.bit(cells[place]) for place in self.places]

    @cached_property
    def run_bits(self) -> list[int]:
        cells, first = self.notebook.puzzle.grid.cells, self.spots[0]
        return [sum(self.board.bit(cells[s - first]) for s in run.spots) for run in self.runs]

    @cached_property
    def rows(self) -> list[Known]:
        clue = self.premises[0]
        within = [each for each in self.apart if set(clue.spots).issuperset(each.spots)]
        return fillings([clue, *within], clue.spots, self.notebook)

    def _ways(self, known: Known) -> list[int]:
        """Empty if there are too many."""
        own = tuple([known[place] for place in self.places])
        if own not in self._listed:
            ways, have = [], bits_where(self.bits, own, ON)
            for row in self.rows if EITHER in own else ():
                if all(map(int.__and__, row, own)):
                    ways.append(bits_where(self.bits, row, ON) ^ have)
                    if len(ways) > MOST_WAYS:
                        break
            self._listed[own] = [] if ways[MOST_WAYS:] else ways
        return self._listed[own]

    def _outcomes(self, known: Known, ways: Sequence[int]) -> Iterator[Outcome]:
        board = self.board
        on, off, own = board.where(known, ON), board.where(known, OFF), sum(self.bits)
        for way in ways:
            shaded = on | way
            unshaded = (
                off | (own | (board.beside(way) & board.cells if self.apart else 0)) & ~shaded
            )
            inside, wall = (shaded, unshaded) if self.shaded else (unshaded, shaded)
            reached = board.flood(inside & -inside, board.cells & ~wall) & inside
            cut = min(reached, inside ^ reached, key=int.bit_count)
            run = next((run for run in self.run_bits if not run & ~unshaded), 0)
            yield Outcome(shaded, unshaded, cut, run)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (ways := self._ways(known)):
            return known
        left = [each for each in self._outcomes(known, ways) if not (each.cut or each.run)]
        if not left:
            return None
        on = off = self.board.where(known, EITHER)
        for each in left:
            on, off = on & each.shaded, off & each.unshaded
        kept = list(known)
        for bits, mask in ((on, ON), (off, OFF)):
            for place in self.board.places(bits):
                kept[place] = mask
        return kept

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        ways = len(self._ways(self.known(masks)))
        shaded = {spot for spot, struck in strikes if struck == OFF}
        ties = [each.spots for each in self.apart if not shaded.isdisjoint(each.spots)]
        routine = {spot for tie in ties for spot in tie} - shaded
        told = tuple(strike for strike in strikes if strike[0] not in routine)
        return round(self.weight + 0.1 * max(0, ways - 2), 2), told

    def reasons(self, scene: Scene) -> list[Message]:
        def spots(bits: int) -> list[int]:
            return [self.spots[place] for place in self.board.places(bits)]

        def named(way: int) -> Message:
            return scene.names(spots(way)) if way else say("ways.none", "nothing more")

        known = self.known(scene.masks)
        ways, left = self._ways(known), []
        said = [say("ways.count", "there {n|is|are} {n:word} {n|way|ways} to finish {who}")]
        said[0] = said[0](n=len(ways), who=scene.subject)
        for way, (_, _, cut, run) in zip(ways, self._outcomes(known, ways), strict=True):
            if run:
                crosses = say(
                    "ways.run",
                    "shading {way} there would leave an unshaded run across two walls, from "
                    "{first} to {last}",
                )
                first, *_, last = map(scene.name, spots(run))
                said.append(crosses(way=named(way), first=first, last=last))
                continue
            if not cut:
                left.append(named(way))
                continue
            lost = scene.names(spots(cut))
            if cut.bit_count() > FEW:
                lost = say("area.group", "the group at {cell}", cell=scene.name(spots(cut)[0]))
            cuts = say("ways.cuts", "shading {way} there would cut off {lost}")
            said.append(cuts(way=named(way), lost=lost))
        if len(left) < len(ways):
            said.append(
                say(
                    "ways.left",
                    "that leaves {n:word}: shade {ways:; or }",
                    n=len(left),
                    ways=tuple(left),
                )
            )
        else:
            said = [
                say(
                    "ways.all",
                    "to finish {who}, shade {ways:; or }",
                    who=scene.subject,
                    ways=(*left,),
                )
            ]
        return [*said, scene.whichever if left[1:] else scene.conclusion]


def few_ways(
    premises: Sequence[Premise], notebook: Notebook, runs: Sequence[Premise] = ()
) -> Iterator[Reasoner]:
    for joined in connections(notebook)[:1]:
        board = set(joined.spots)
        for clue in premises:
            if 1 < len(clue.spots) <= MOST_CELLS and board.issuperset(clue.spots):
                yield FewWays(clue, joined, runs, notebook)
