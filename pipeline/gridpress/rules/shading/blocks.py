"""Patterns that no block of two by two cells may show."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from gridpress.model.encoder import Encoder
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule

Item = TypeVar("Item")


@dataclass(slots=True, eq=False)
class BlockPatterns(Condition):
    """The spots are a rectangle's cells in reading order. None of its blocks is `barred`."""

    cols: int

    barred: ClassVar[frozenset[tuple[int, ...]]]  # a pattern, and the same with colours swapped

    def blocks(self, items: Sequence[Item]) -> Iterator[tuple[Item, Item, Item, Item]]:
        cols = self.cols
        for top in range(0, len(items) - cols, cols):
            upper, lower = items[top : top + cols], items[top + cols : top + 2 * cols]
            yield from zip(upper, upper[1:], lower, lower[1:], strict=False)

    def holds(self, values: Sequence[int]) -> bool:
        return self.barred.isdisjoint(self.blocks(values))

    def encode(self, encoder: Encoder) -> None:
        clause, on = encoder.clause, [*map(encoder.on.__getitem__, self.spots)]
        sign = -1 if (1, 0, 0, 1) in self.barred else 1
        for a, b, c, d in self.blocks(on):
            clause((a, sign * b, sign * c, d))
            clause((-a, -sign * b, -sign * c, -d))

    def each(self) -> Iterable[Condition]:
        return (type(self)(block, 2) for block in self.blocks(self.spots))

    def likeness(self) -> Hashable:
        return type(self), self.cols


class TwoColours(BlockPatterns):
    barred = frozenset({(0, 0, 0, 0), (1, 1, 1, 1)})

    def parts(self) -> Iterable[Condition]:
        return self.each()

    def reasons(self, scene: Scene) -> list[Message]:
        mask = ON if scene.having(ON) else OFF
        said = say("block.nearly", "{cells} are three {things} of one 2×2 block")
        if not scene.strikes:
            said = say("block.whole", "{cells} are a 2×2 block of {things}")
        return scene.so(said(cells=scene.names(scene.having(mask)), things=scene.plural(mask)))


class NoChequerboard(BlockPatterns):
    """It follows from rules that join up both colours, as their two paths would have to cross."""

    barred = frozenset({(1, 0, 0, 1), (0, 1, 1, 0)})

    def parts(self) -> Iterable[Condition]:
        return ()  # an answer that breaks it breaks one of those rules, which can say where

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Chequerboard([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            made = say("chequer.made", "{cells} make a chequerboard, which cuts one of them off")
            return [made(cells=scene.place)]
        ((spot, struck),) = scene.strikes
        said = say(
            "chequer.nearly",
            "if {cell} were {state}, it would make a chequerboard with {cells} "
            "and cut one of the four off",
        )(cell=scene.name(spot), state=word(scene.term(struck).one), fronted=True)
        return scene.so_they(said(cells=scene.names(set(scene.spots) - {spot})))


class Chequerboard(Reasoner):
    technique = idea(
        "chequerboard",
        "No 2×2 block is coloured like a chequerboard, as joining one pair of its corners would "
        "cut off one of the others.",
    )
    weight = 1.5

    def narrowed(self, known: Known) -> Sequence[int] | None:
        for pattern in ((ON, OFF, OFF, ON), (OFF, ON, ON, OFF)):
            unlike = [place for place in range(4) if known[place] != pattern[place]]
            if not unlike:
                return None
            if not unlike[1:]:
                return [m & ~pattern[p] if p in unlike else m for p, m in enumerate(known)]
        return known


@dataclass(eq=False)
class NoPlainBlocks(Rule):
    sentence: str

    name = "no-plain-blocks"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield TwoColours(puzzle.grid.cells, puzzle.grid.cols)
