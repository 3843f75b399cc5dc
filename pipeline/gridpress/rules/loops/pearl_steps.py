"""Masyu's openings, and what the cells next to a pearl allow it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridpress.model.clue import Clue
from gridpress.model.grid import ORTHOGONAL, Cell, Step, cell_name, edge
from gridpress.model.message import Message, say, word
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
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.rules.loops.pearls import AXES, AtPearl, StraightThrough
from gridpress.rules.loops.single import dots_of

_EDGE = idea(
    "pearl at the edge",
    "The loop runs along the edge through a white pearl there. A black pearl on the edge, or one "
    "cell in, sends a leg away from it.",
)
WHITE_AT_EDGE = Standard(
    _EDGE,
    1.0,
    say("pearls.white-edge", "{first} lies on the edge, and cannot be crossed towards it"),
)
BLACK_AT_EDGE = Standard(
    _EDGE,
    1.0,
    say("pearls.black-edge", "{first} has no room for a leg of two cells towards the edge"),
)
THREE_WHITES = Standard(
    idea(
        "three white pearls",
        "The loop crosses three or more white pearls in a row one by one, never along the row.",
    ),
    1.1,
    say(
        "pearls.three-whites",
        "a line along {first}, {second} and {third} could not turn next to the middle one",
    ),
)
TWO_BLACKS = Standard(
    idea(
        "adjacent black pearls", "Black pearls side by side send their legs away from each other."
    ),
    1.1,
    say("pearls.two-blacks", "a leg from {first} cannot run straight through {second}, nor back"),
)
BLACK_FACING_WHITES = Standard(
    idea(
        "black facing two whites",
        "A black pearl sends no leg towards two white pearls that follow in line after one cell.",
    ),
    1.9,
    say(
        "pearls.facing",
        "a leg from {first} would run on through {second} and {third}, with no turn next to the "
        "nearer one",
    ),
)
BLACK_BETWEEN_WHITES = Standard(
    idea(
        "black with diagonal whites",
        "A black pearl with white pearls at both corners of one side sends its leg the other way.",
    ),
    2.0,
    say(
        "pearls.between",
        "a leg from {first} between {second} and {third} would make the loop pass both alongside "
        "it, and one of them would run into the other leg",
    ),
)
WAYS = ("up", "left", "right", "down")  # in the order of ORTHOGONAL


class Beside(NamedTuple):
    """The cell next to a pearl, with the spots of its steps."""

    near: int  # from the pearl
    far: int | None  # straight on
    sideways: Sequence[int]
    white: Clue | None


class BesidePearl(Reasoner):
    """A pearl, with the cells next to it by the number of their direction."""

    weight = 1.2
    in_chains = False  # a chain follows the line into the cell

    def __init__(self, premises: Sequence[Premise], beside: Mapping[int, Beside]) -> None:
        super().__init__(premises)
        self.beside = beside


class BlockedLeg(BesidePearl):
    technique = idea(
        "blocked leg",
        "A black pearl sends no leg into a cell that a line already enters from the side.",
    )

    def _blocked(self, masks: Mapping[int, int] | Masks) -> list[int]:
        return [
            way
            for way, (near, _, sideways, _) in self.beside.items()
            if masks[near] == EITHER and any(masks[spot] == ON for spot in sideways)
        ]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        return [*(masks | {self.beside[way].near: OFF for way in self._blocked(masks)}).values()]

    def reasons(self, scene: Scene) -> list[Message]:
        struck = scene.becoming(OFF)
        ways = [way for way in self._blocked(scene.masks) if self.beside[way].near in struck]
        lines = [s for way in ways for s in scene.having(ON, self.beside[way].sideways)]
        said = say(
            "pearls.blocked", "a straight leg going {ways:or} from {clue} would run into {lines}"
        )
        return scene.so(
            said(
                ways=tuple(word(WAYS[w]) for w in ways), clue=scene.clue(), lines=scene.names(lines)
            )
        )


class NoTurn(BesidePearl):
    technique = idea(
        "no room to turn",
        "The loop cannot pass a white pearl in a direction in which it would have to run straight "
        "on through both of the cells next to it.",
    )

    def _barred(self, masks: Mapping[int, int] | Masks) -> list[int]:
        """The axes along which neither neighbour can turn."""
        straight = {
            way
            for way, (near, far, sideways, white) in self.beside.items()
            if masks[near] == EITHER
            and (
                white
                or (far is not None and masks[far] == ON)
                or all(masks[s] == OFF for s in sideways)
            )
        }
        return [axis for axis in (0, 1) if axis in straight and 3 - axis in straight]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        for axis in self._barred(masks)[:1]:
            masks[self.beside[axis].near] = masks[self.beside[3 - axis].near] = OFF
        return [*masks.values()]

    def reasons(self, scene: Scene) -> list[Message]:
        axis, cell = self._barred(scene.masks)[0], self.premises[0].condition.cited()[0].cells[0]
        sides = []
        for way in (axis, 3 - axis):
            near, _, _, white = self.beside[way]
            (other,) = set(scene.edge(near)) - {cell}
            sides.append(scene.clue(white) if white else cell_name(other))
        said = say(
            "pearls.no-turn",
            "a line passing {clue} {way} would have to run straight on through both {sides}, "
            "with no turn",
        )
        return scene.so(said(clue=scene.clue(), way=word(AXES[axis]), sides=tuple(sides)))


class PearlsOnBoard:
    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        every = [each for each in notebook.premises if isinstance(each.condition, AtPearl)]
        self.at = {each.condition.cited()[0].cells[0]: each for each in every}
        self.whites = {c for c, p in self.at.items() if isinstance(p.condition, StraightThrough)}
        self.dots = dots_of(notebook, every[0].spots[0])

    def _step(self, cell: Cell, way: Step, far: int = 0) -> int | None:
        return self.notebook.index.get(edge(_moved(cell, way, far), _moved(cell, way, far + 1)))

    def _steps(self, cell: Cell, way: Step, *far: int) -> list[int]:
        return [spot for each in far if (spot := self._step(cell, way, each)) is not None]

    def _opening(
        self, standard: Standard, cells: Sequence[Cell], gives: Mapping[int, int], *dots: Cell
    ) -> Opening:
        pearls = [self.at[cell] for cell in cells]
        clues = [pearl.condition.cited()[0] for pearl in pearls]
        used = [*pearls, *(self.dots[dot] for dot in dots if dot in self.dots)]
        return Opening(standard, self.notebook, used, gives, clues)

    def _at_edge(self, cell: Cell) -> Iterator[Opening]:
        gives: dict[int, int] = {}
        for way in ORTHOGONAL:
            if cell in self.whites and self._step(cell, way) is None:
                gives |= dict.fromkeys(self._steps(cell, way[::-1], -1, 0), ON)
                gives |= dict.fromkeys(self._steps(cell, way, -1), OFF)
            elif cell not in self.whites and self._step(cell, way, 1) is None:
                gives |= dict.fromkeys(self._steps(cell, way, -1, -2), ON)
                gives |= dict.fromkeys(self._steps(cell, way, 0), OFF)
        if gives:
            yield self._opening(
                WHITE_AT_EDGE if cell in self.whites else BLACK_AT_EDGE, [cell], gives
            )

    def reasoners(self, cell: Cell) -> Iterator[Reasoner]:
        yield from self._at_edge(cell)
        yield from self._whites(cell) if cell in self.whites else self._blacks(cell)
        beside, premises = {}, [self.at[cell]]
        for number, way in enumerate(ORTHOGONAL):
            other, near = _moved(cell, way), self._step(cell, way)
            if near is not None and near in (self.dots[other].spots if other in self.dots else ()):
                far, white = self._step(cell, way, 1), cell in self.whites and other in self.whites
                sideways = [s for s in self.dots[other].spots if s not in (near, far)]
                clue = self.at[other].condition.clue if white else None
                beside[number] = Beside(near, far, sideways, clue)
                premises += [self.dots[other], self.at[other]] if white else [self.dots[other]]
        yield (NoTurn if cell in self.whites else BlockedLeg)(premises, beside)

    def _whites(self, cell: Cell) -> Iterator[Opening]:
        for way in ORTHOGONAL[2:]:
            row = [_moved(cell, way, far) for far in (-1, 0, 1)]
            if self.whites.issuperset(row):
                gives = {s: ON for each in row for s in self._steps(each, way[::-1], -1, 0)}
                yield self._opening(THREE_WHITES, row, gives)

    def _blacks(self, cell: Cell) -> Iterator[Opening]:
        for way in ORTHOGONAL:
            ahead, second, third = (_moved(cell, way, far) for far in (1, 2, 3))
            flanks = [_moved(ahead, way[::-1], far) for far in (-1, 1)]
            if ahead > cell and ahead in self.at and ahead not in self.whites:
                gives = dict.fromkeys(self._steps(cell, way, -2, -1, 1, 2), ON)
                yield self._opening(TWO_BLACKS, [cell, ahead], gives)
            facing, between = self.whites >= {second, third}, self.whites.issuperset(flanks)
            if facing or between:
                away = dict.fromkeys(self._steps(cell, way, -1, -2), ON)
                if facing:
                    yield self._opening(BLACK_FACING_WHITES, [cell, second, third], away)
                if between:
                    dots = ahead, *(_moved(cell, way[::-1], far) for far in (-1, 1))
                    yield self._opening(BLACK_BETWEEN_WHITES, [cell, *flanks], away, *dots)


def _moved(cell: Cell, way: Step, far: int = 1) -> Cell:
    return cell[0] + way[0] * far, cell[1] + way[1] * far
