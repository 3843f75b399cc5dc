"""How solvers find twin parts: they take a cell, and look at the blocks that could hold it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import log2
from typing import NamedTuple

from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Edge, cell_name
from gridpress.model.message import Message, listed, say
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
from gridpress.model.rule import Condition
from gridpress.rules.regions.twin_shapes import Colouring, Part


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
            sides = sorted({side for block in blocks for side in (*block.inner, *block.rim)})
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
        yield FittingBlocks(premise, self)

    def subject(self, scene: Scene) -> Message | None:
        return None if self.clue else say("twins.cell", "{cell}", cell=cell_name(self.cell))


class FittingBlocks(Reasoner):
    """A set of blocks is the bits of one integer."""

    technique = "fitting blocks"

    def __init__(self, premise: Premise, condition: InSomeBlock) -> None:
        super().__init__([premise])
        self.blocks, self.numbered = condition.blocks, bool(condition.clue)
        self.inside, self.round = (dict.fromkeys(condition.spots, 0) for _ in range(2))
        for number, block in enumerate(self.blocks):
            for own, sides in (self.inside, block.inner), (self.round, block.rim):
                for side in sides:
                    own[side] |= 1 << number

    def _live(self, known: Known) -> int:
        live = (1 << len(self.blocks)) - 1
        for mask, inside, rim in zip(known, self.inside.values(), self.round.values(), strict=True):
            if mask != EITHER:
                live &= ~(inside if mask == ON else rim)
        return live

    def _left(self, masks: Masks) -> list[TwinBlock]:
        live = self._live(self.known(masks))
        return [block for number, block in enumerate(self.blocks) if live >> number & 1]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (live := self._live(known)):
            return None
        each = zip(known, self.inside.values(), self.round.values(), strict=True)
        return [OFF if i & live == live else ON if r & live == live else m for m, i, r in each]

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """More blocks to compare, larger ones, and no number to start from all make it harder."""
        left = self._left(masks)
        size = max(len(block.white) for block in left)
        weight = 0.9 + 0.1 * size + 0.5 * min(log2(len(left)), 4) + 0.2 * (not self.numbered)
        return round(weight, 2), strikes

    def reasons(self, scene: Scene) -> list[Message]:
        left, who = self._left(scene.masks), scene.subject
        if not left:
            return [say("twins.none", "no block can hold {who}", who=who)]
        if left[1:]:
            why = say("twins.all", "{n:word} blocks could hold {who}", n=len(left), who=who)
            return [why, scene.whichever]
        white, grey = (listed(map(cell_name, sorted(part))) for part in left[0][:2])
        only = say("twins.one", "only one block can hold {who}: white {white}, with grey {grey}")
        return [only(who=who, white=white, grey=grey)]


class FinishedBlocks(Reasoner):
    """Where blocks are too many to list, solvers can only check those that they have drawn."""

    wide = True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        values = [None if mask == EITHER else int(mask == ON) for mask in known]
        return known if self.premises[0].condition.could_hold(values) else None
