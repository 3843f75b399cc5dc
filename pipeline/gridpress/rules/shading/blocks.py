"""Patterns that no block of two by two cells may show."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from gridpress.model.encoder import Encoder
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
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


class ThreeCorners(Reasoner):
    """It looks at every two blocks that overlap in a rectangle of 2×3 cells."""

    technique = idea(
        "three corners",
        "If just three corners of a 2×3 block are alike, the fourth shares its colour with the "
        "cell next to it on the long side.",
    )
    weight = 1.9
    wide = True
    in_chains = False

    def __init__(self, premises: Sequence[Premise]) -> None:
        super().__init__(premises)
        place = {spot: at for at, spot in enumerate(self.spots)}
        blocks = {p.spots[0]: [place[spot] for spot in p.spots] for p in premises}
        self.shapes: list[tuple[int, ...]] = []  # a middle cell, the corner beside it, the others
        for a, b, c, d in blocks.values():
            sides = []
            if right := blocks.get(self.spots[b]):
                sides.append(((a, b, right[1]), (c, d, right[3])))
            if below := blocks.get(self.spots[c]):
                sides.append(((a, c, below[2]), (b, d, below[3])))
            for (x, middle, y), other in (two for pair in sides for two in (pair, pair[::-1])):
                self.shapes += [(middle, x, y, *other[::2]), (middle, y, x, *other[::2])]

    def _found(self, known: Known) -> tuple[int, ...] | None:
        for shape in self.shapes:
            middle, odd, a, b, c = shape
            if known[middle] == EITHER and known[odd] ^ EITHER == known[a] == known[b] == known[c]:
                return shape
        return None

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        if found := self._found(known):
            kept[found[0]] = known[found[1]]
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        middle, odd, *alike = (self.spots[at] for at in self._found(self.known(scene.masks)) or ())
        said = say(
            "block.corners",
            "{alike} are three like corners of a 2×3 block, and {odd} differs. If {cell} matched "
            "the "
            "three, there would be a 2×2 block of one colour, or else a chequerboard",
        )
        names = {"alike": scene.names(alike), "odd": scene.name(odd), "cell": scene.name(middle)}
        return [said(**names), scene.conclusion]


@dataclass(eq=False)
class NoPlainBlocks(Rule):
    sentence: str

    name = "no-plain-blocks"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield TwoColours(puzzle.grid.cells, puzzle.grid.cols)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        if crossed := [p for p in notebook.premises if isinstance(p.condition, NoChequerboard)]:
            yield ThreeCorners([*premises, *crossed])
