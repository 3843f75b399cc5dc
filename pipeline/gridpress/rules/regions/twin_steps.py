"""How solvers find twin parts: they take a cell, and look at the blocks that could hold it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from itertools import chain, compress
from math import inf
from operator import or_
from typing import NamedTuple

from gridpress.model.bits import flags
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Edge, cell_name
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.regions.twin_shapes import Colouring, Part

WEIGHTS = {1: 1.0, 2: 1.4, 4: 1.8, 10: 2.3, inf: 2.8}  # by the most blocks that are compared
UNNUMBERED = 5  # a cell with no number is as hard to start from as this number

Uses = Sequence[Sequence[int]]
"""For each side, the blocks that it lies inside and those that it borders, each set as bits."""


class TwinBlock(NamedTuple):
    white: Part
    grey: Part
    inner: tuple[Edge, ...]
    rim: tuple[Edge, ...]


def cell_by_cell(colouring: Colouring, numbers: Sequence[Clue]) -> Iterator[Condition]:
    """For each cell whose blocks could all be listed, that it lies in one of them."""
    holding: dict[Cell, list[TwinBlock]] = {cell: [] for cell in colouring.grid.cells}
    for white, grey in colouring.listing.pairs:
        inner, rim = colouring.sides(white | grey)
        block = TwinBlock(white, grey, tuple(inner), tuple(rim))
        for cell in white | grey:
            holding[cell].append(block)
    clues = {clue.cells[0]: clue for clue in numbers}
    for cell, blocks in holding.items():
        if cell not in colouring.listing.unlisted:
            covered = Part().union(*(b.white for b in blocks), *(b.grey for b in blocks))
            sides = sorted({side for each in covered for side in colouring.grid.edges_at[each]})
            yield InSomeBlock(sides, cell, blocks, clue=clues.get(cell))


@dataclass(slots=True, eq=False)
class InSomeBlock(Condition):
    cell: Cell
    blocks: Sequence[TwinBlock]

    def holds(self, values: Sequence[int]) -> bool:
        drawn = dict(zip(self.spots, values, strict=True)).get
        return any(all(map(drawn, b.rim)) and not any(map(drawn, b.inner)) for b in self.blocks)

    def encode(self, encoder: Encoder) -> None:
        def chosen(block: TwinBlock) -> Lit:
            flag, on = encoder.flag(), encoder.on
            for lit in [-on[side] for side in block.inner] + [on[side] for side in block.rim]:
                encoder.clause((-flag, lit))
            return flag

        encoder.clause([FALSE, *(encoder.shared(b, partial(chosen, b)) for b in self.blocks)])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        uses = {side: [0, 0] for side in self.spots}
        for number, block in enumerate(self.blocks):
            bit = 1 << number
            for side in block.inner:
                uses[side][0] |= bit
            for side in block.rim:
                uses[side][1] |= bit
        insides, rims = ([own[place] for own in uses.values()] for place in (0, 1))
        # All the grades ask the same question in turn.
        live = lru_cache(maxsize=1)(partial(_live, len(self.blocks), insides, rims))
        return [FittingBlocks(premise, self, [*uses.values()], live, most) for most in WEIGHTS]

    def subject(self, scene: Scene) -> Message | None:
        return None if self.clue else say("twin-blocks.cell", "{cell}", cell=cell_name(self.cell))


def _live(count: int, insides: Sequence[int], rims: Sequence[int], known: Known) -> int:
    """The blocks that are still possible, as bits."""
    broken = chain(compress(insides, flags(known, ON)), compress(rims, flags(known, OFF)))
    return (1 << count) - 1 & ~reduce(or_, broken, 0)


class FittingBlocks(Reasoner):
    """What all the blocks that could hold a cell agree on, if there are at most so many."""

    technique = idea(
        "fitting blocks",
        "Try each block that could hold a cell, with its two halves of one shape. Draw "
        "what all of them agree on.",
    )

    def __init__(
        self,
        premise: Premise,
        fits: InSomeBlock,
        uses: Uses,
        live: Callable[[Known], int],
        most: float,
    ) -> None:
        super().__init__([premise])
        self._live = live
        self.blocks, self.uses, self.most, self.in_chains = fits.blocks, uses, most, most == inf
        size = min(fits.clue.number or 0, 8) if fits.clue else UNNUMBERED
        self.weight = round(WEIGHTS[most] + 0.05 * size, 2)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (live := self._live(known)):
            return None
        if live.bit_count() > self.most:
            return known
        return [
            OFF if inside & live == live else ON if rim & live == live else mask
            for mask, (inside, rim) in zip(known, self.uses, strict=True)
        ]

    def reasons(self, scene: Scene) -> list[Message]:
        live, who = self._live(self.known(scene.masks)), scene.subject
        left = [block for number, block in enumerate(self.blocks) if live >> number & 1]
        if not left:
            return [say("twin-blocks.none", "no block can hold {who}", who=who)]
        if left[1:] and scene.supposed:
            each = say("twin-blocks.any", "whichever block holds {who}, {facts}")
            return [each(who=who, facts=scene.facts)]
        if left[1:]:
            why = say("twin-blocks.all", "{n:word} blocks could hold {who}", n=len(left), who=who)
            return [why, scene.whichever]
        white, grey = (listed(map(cell_name, sorted(part))) for part in left[0][:2])
        only = say(
            "twin-blocks.one", "only one block can hold {who}: white {white}, with grey {grey}"
        )
        return [only(who=who, white=white, grey=grey)]


class FinishedBlocks(Reasoner):
    """Where blocks are too many to list, solvers can only check those that they have drawn."""

    wide = True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        values = [None if mask == EITHER else int(mask == ON) for mask in known]
        return known if self.premises[0].condition.could_hold(values) else None
