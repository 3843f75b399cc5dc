"""Slitherlink's openings, and all else that its numbers give beyond a plain count."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from gridpress.model.grid import Cell
from gridpress.model.message import say
from gridpress.model.reasoning import OFF, ON, Notebook, Premise, Reasoner
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.rules.loops.colouring import SidesOfLoop
from gridpress.rules.loops.corners import IN_CORNER, WEIGHTS, AtCorner, CornerToCorner, Number, runs
from gridpress.rules.loops.single import OnePiece, dots_of

ZERO_AND_THREE = Standard(
    idea(
        "0 beside a 3",
        "A 3 beside a 0 takes its other three sides, and both ends of that line turn outward.",
    ),
    1.0,
    say("sides.zero-three", "{first} empties one side of {second}, which needs the other three"),
)
_THREES = idea(
    "adjacent 3s",
    "Two 3s side by side have a line between them and one on each far side, and the middle line "
    "does not run straight on. The one exception is a loop round just those two cells.",
)
THREES = Standard(
    _THREES,
    1.8,
    say(
        "sides.threes",
        "{first} and {second} lie side by side, so the loop winds between them like an S, as a "
        "ring round both would miss {third}",
    ),
)
LONE_THREES = Standard(
    _THREES,
    1.8,
    say(
        "sides.lone-threes",
        "{first} and {second} lie side by side, so the loop winds between them or rings them both",
    ),
)
DIAGONAL_THREES = Standard(
    idea(
        "diagonal 3s",
        "Two 3s that touch at a corner each take the two sides furthest from the other, even "
        "with a diagonal of 2s between them.",
    ),
    1.8,
    say(
        "sides.diagonal-threes",
        "{first} and {second} each need a line at the corner that they share, so neither can "
        "have two there",
    ),
)
THREES_AND_TWOS = Standard(
    DIAGONAL_THREES.technique,
    2.1,
    say(
        "sides.threes-and-twos",
        "{clues} form a diagonal, and the 2s pass on each 3's need for a line at its inner "
        "corner, so neither 3 can have two there",
    ),
)
TWO_IN_CORNER = Standard(
    IN_CORNER,
    1.9,
    say(
        "sides.two-in-corner",
        "the loop passes {first} on the inside or the outside of the grid's corner, and either "
        "way it goes on along the frame",
    ),
)


def reasoners(premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    dots, numbers = dots_of(notebook, premises[0].spots[0]), {}
    for premise in premises if dots else ():
        ((r, c),) = premise.condition.cited()[0].cells
        corners = [dots[r, c], dots[r, c + 1], dots[r + 1, c], dots[r + 1, c + 1]]
        numbers[r, c] = Number.of(premise, corners)
    for number in numbers.values():
        if 0 < number.value < 4:
            yield from (AtCorner(number, technique) for technique in WEIGHTS)
        if number.value == 2 and () in number.outer:
            corner = number.outer.index(())
            ends = [number.outer[corner ^ turn] for turn in (1, 2)]
            gives = {spot: ON for end in ends for spot in end}
            yield _opening(TWO_IN_CORNER, notebook, [number], number.dots, gives)
    yield from _side_by_side(numbers, notebook)
    if numbers:
        yield SidesOfLoop([*dots.values()], [*numbers.values()], notebook)
    for run, corner in runs({cell: each for cell, each in numbers.items() if each.value}):
        yield CornerToCorner(run, corner)
        yield from _diagonal_threes(run, corner, notebook)


def _opening(
    standard: Standard,
    notebook: Notebook,
    numbers: Sequence[Number],
    dots: Sequence[Premise],
    gives: Mapping[int, int],
    beyond: Sequence[Premise] = (),
) -> Opening:
    own = [number.premise for number in numbers]
    clues = [clue for premise in (*own, *beyond) for clue in premise.condition.cited()]
    return Opening(standard, notebook, [*own, *dots], gives, clues, beyond=beyond)


def _side_by_side(numbers: Mapping[Cell, Number], notebook: Notebook) -> Iterator[Opening]:
    whole = [each for each in notebook.premises if isinstance(each.condition, OnePiece)]
    for (r, c), three in numbers.items():
        cells = ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if three.value == 3 else ()
        for side, cell in enumerate(cells):
            other = numbers.get(cell)
            if not other or not (other.value == 0 or (other.value == 3 and cell > (r, c))):
                continue
            sides, shared = three.premise.spots, [d for d in three.dots if d in other.dots]
            both = {*sides, *other.premise.spots}
            onward = [spot for dot in shared for spot in dot.spots if spot not in both]
            if not other.value:
                gives = dict.fromkeys(other.premise.spots, OFF)
                gives |= {spot: ON for spot in sides if spot not in gives}
                yield _opening(ZERO_AND_THREE, notebook, [other, three], (), gives)
                continue
            gives = dict.fromkeys(onward, OFF) | {
                sides[3 - side]: ON,
                other.premise.spots[side]: ON,
            }
            missed = (n.premise for n in numbers.values() if n.value)
            if far := next((each for each in missed if both.isdisjoint(each.spots)), None):
                gives[sides[side]] = ON
                yield _opening(THREES, notebook, [three, other], shared, gives, [*whole, far])
            else:
                yield _opening(LONE_THREES, notebook, [three, other], shared, gives)


def _diagonal_threes(run: Sequence[Number], corner: int, notebook: Notebook) -> Iterator[Opening]:
    threes = [place for place, number in enumerate(run) if number.value == 3]
    for first, last in combinations(threes, 2):
        between = run[first + 1 : last]
        if len(between) < 3 and all(number.value == 2 for number in between):
            gives = dict.fromkeys([*run[first].inner[corner], *run[last].inner[3 - corner]], ON)
            dots = [number.dots[3 - corner] for number in run[first:last]]
            standard = THREES_AND_TWOS if between else DIAGONAL_THREES
            yield _opening(standard, notebook, run[first : last + 1], dots, gives)
