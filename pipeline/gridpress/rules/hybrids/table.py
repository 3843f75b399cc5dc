"""The rules that make a hybrid, and the genres that each fits. They are printed in this order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from gridpress.kinds.clues.numbers import NUMBERS, CellNumbers
from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.among_points import ShadingAmongPoints
from gridpress.kinds.layers.cells import Digits, Painting, Shading
from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS
from gridpress.kinds.layers.objects import Objects
from gridpress.kinds.layers.over_digits import SHADING
from gridpress.model.genre import Genre
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot, rules_named
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.connection.areas import ShadedConnected, UnshadedConnected
from gridpress.rules.connection.rim import BothConnected
from gridpress.rules.counting.counts import CluesUnshaded, CountsAround
from gridpress.rules.hybrids import region_clues, ties
from gridpress.rules.hybrids.borrowed import (
    ADDED_PEARLS,
    Borrowed,
    CirclesTellSides,
    OfAddedLoop,
    OverDigits,
)
from gridpress.rules.hybrids.chaos import ChaosConstruction
from gridpress.rules.hybrids.shapes import OneCellWide
from gridpress.rules.hybrids.values import MODIFIERS
from gridpress.rules.latin.units import DistinctInLines
from gridpress.rules.loops.pearls import BLACK_PEARLS, WHITE_PEARLS
from gridpress.rules.loops.rooms import EachRoomOnce, VisitsBesideWalls
from gridpress.rules.loops.single import EVERY_CELL
from gridpress.rules.shading.blocks import NoPlainBlocks
from gridpress.rules.shading.dominoes import Dominoes
from gridpress.rules.shading.spacing import NoPools, ShadedApart
from gridpress.rules.shading.stripes import NoFourInLine
from gridpress.rules.shading.touching import NoneTouch
from gridpress.rules.sight.views import CountsInSight


class NotTouching(Rule):
    name = "never-touch"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return NoneTouch(puzzle.grid.cells, puzzle.grid).parts()


class TopLeft(ties.Shade):
    def opening(self, scene: Scene) -> list[Message]:
        return scene.so(say("shade.top-left", "the rules say which colour the top left cell has"))


class AddedShading(Rule):
    """Where no rule tells the colours apart, swapping them gives the same answer. The puzzle then
    says which way round it is meant, so that it has one solution as printed.
    """

    name = "shading"
    heading = "Shading"
    sentence = "Shade some of the cells. A shaded cell holds a digit, like any other."
    more = "Leave the top left cell unshaded."
    arithmetic = False
    adds = (SHADING,)

    def _swappable(self, puzzle: Puzzle) -> bool:
        used = rules_named(puzzle) & {rule.name for rule in _DIGITS if self.name in rule.implies}
        return bool(used) and used <= _COLOUR_BLIND

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(self._swappable(puzzle))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        if self._swappable(puzzle):
            yield TopLeft(SHADING.at([(0, 0)]), 0)

    def usual_answer(self, puzzle: Puzzle, answer: dict[Spot, int]) -> dict[Spot, int]:
        spots = SHADING.spots(puzzle)
        swap = self._swappable(puzzle) and answer[spots[0]]
        return answer | {spot: 1 - answer[spot] for spot in spots} if swap else answer


_COLOUR_BLIND = {"yin-yang", "no-plain-blocks", "colour-seen", "colour-sum"}
_ONE_AREA = "cells form one area, joined side to side"
_WIDE = "one cell wide, that never branches"

_OF_CELLS = (
    Borrowed(
        "yin-yang",
        "Yin-Yang",
        f"The shaded {_ONE_AREA}, and so do the unshaded cells. No block of two by two cells is "
        "all shaded or all unshaded.",
        (BothConnected(""), NoPlainBlocks("")),
    ),
    Borrowed("shaded-connected", "Connected", f"The shaded {_ONE_AREA}.", (ShadedConnected(),)),
    Borrowed(
        "unshaded-connected", "Unshaded area", f"The unshaded {_ONE_AREA}.", (UnshadedConnected(),)
    ),
    Borrowed("no-pools", "No 2×2", NoPools.sentence, (NoPools(),), ("no-2x2",)),
    Borrowed(
        "no-plain-blocks",
        "No plain 2×2",
        "No block of two by two cells is all shaded or all unshaded.",
        (NoPlainBlocks(""),),
    ),
    Borrowed("shaded-apart", "Apart", ShadedApart.sentence, (ShadedApart(),)),
    Borrowed(
        "never-touch",
        "No touching",
        "Two shaded cells never touch, not even at a corner.",
        (NotTouching(),),
        ("no-touching",),
    ),
    Borrowed(
        "shaded-loop",
        "Shaded loop",
        f"The shaded cells form one loop, {_WIDE} or touches itself, not even at a corner.",
        (OneCellWide(ends=0),),
    ),
    Borrowed(
        "touching-loop",
        "Shaded loop",
        f"The shaded cells form one loop, {_WIDE}. It may touch itself only at a corner.",
        (OneCellWide(ends=0, corners_may_touch=True),),
    ),
    Borrowed(
        "snake",
        "Snake",
        f"The shaded cells form one snake with two ends, {_WIDE} or touches itself, not even at a "
        "corner.",
        (OneCellWide(ends=2),),
    ),
)
"""For any shading, be it a genre's own or one that lies over digits."""


@dataclass(frozen=True)
class AddedNumbers(CellNumbers):
    key = "numbers"


_NUMBERS = AddedNumbers(NUMBERS.name)
_SHADING = (
    *_OF_CELLS,
    Borrowed(
        "dominoes",
        "Dominoes",
        "Each shaded cell shares a side with exactly one other.",
        (Dominoes(),),
    ),
    Borrowed(
        "no-four-in-line",
        "No four in line",
        "No four cells that follow each other in a row or column are all shaded, or all unshaded.",
        (NoFourInLine(),),
    ),
    Borrowed(
        "counts-around",
        "Numbers around",
        "A plain number is unshaded, and counts the shaded cells that touch it, corners included.",
        (CluesUnshaded(_NUMBERS), CountsAround(_NUMBERS, "")),
        adds=(_NUMBERS,),
    ),
    Borrowed(
        "counts-in-sight",
        "Numbers in sight",
        "A plain number is unshaded, and counts the cells that it sees along its row and column, "
        "its own included. Shaded cells block the view.",
        (CluesUnshaded(_NUMBERS), CountsInSight(_NUMBERS)),
        adds=(_NUMBERS,),
    ),
)

_LOOP = (
    Borrowed("full-loop", "Full loop", EVERY_CELL.sentence, (EVERY_CELL,)),
    Borrowed(
        "pearls",
        "Pearls",
        "The loop runs straight through every white pearl, and turns in the cell before it, the "
        f"cell after it, or both. {BLACK_PEARLS.sentence}",
        (WHITE_PEARLS, BLACK_PEARLS),
        ("masyu",),
        adds=(ADDED_PEARLS,),
    ),
    Borrowed(
        "each-room-once",
        "Rooms",
        EachRoomOnce.sentence,
        (EachRoomOnce(),),
        adds=(ROOMS, WALLS),
        more=EachRoomOnce.more,
    ),
    Borrowed(
        "visits-beside-walls",
        "Beside walls",
        VisitsBesideWalls.sentence,
        (VisitsBesideWalls(),),
        adds=(ROOMS, WALLS),
    ),
)

_SIDES = (
    Borrowed(
        "inside-outside",
        "Inside and outside",
        "A white pearl is inside the loop, and a black one is outside it.",
        (CirclesTellSides(),),
        ("sheep-and-wolves",),
        adds=(ADDED_PEARLS,),
    ),
)

_DIGITS: tuple[Rule, ...] = (
    ChaosConstruction(),
    AddedShading(),
    *(OverDigits(**vars(rule)) for rule in _OF_CELLS),
    ties.DrawnLoop(),
    OfAddedLoop(**vars(_LOOP[0])),
    *MODIFIERS,
    *ties.RULES,
    *region_clues.RULES,
)

EVERY: tuple[Rule, ...] = (*_SHADING, *_LOOP, *_SIDES, *_DIGITS)
LAYERS = {
    "shading": AddedShading.name,
    "loop": ties.DrawnLoop.name,
    "regions": ChaosConstruction.name,
    **{rule.name: rule.name for rule in MODIFIERS if rule.adds},
}
"""What a puzzle file may list under `layers`, each with the rule that adds it."""


@cache
def fitting(genre: Genre) -> tuple[Rule, ...]:
    """Those whose layers it has, but for any that it has by that name already."""
    own = {rule.name for rule in (*genre.rules, *genre.variants)}
    rules = (rule for rule in _for_layers(genre) if rule.name not in own)
    fit = [rule for rule in rules if genre.takes(rule) and not _clashes(rule, genre)]
    names = {rule.name for rule in fit}
    return tuple(rule for rule in fit if names.issuperset(rule.implies))


def _for_layers(genre: Genre) -> Iterator[Rule]:
    for layer in genre.layers:
        if type(layer) in (Shading, Painting, ShadingAmongPoints):
            yield from _SHADING
        elif isinstance(layer, Objects):
            yield from _of_objects(layer)
        elif layer is THROUGH_CELLS:  # beside a shading, a full loop would leave none
            yield from (r for r in _LOOP if r.name != EVERY_CELL.name or not genre.layers[1:])
        elif layer is ON_SIDES:
            yield from _SIDES
        elif type(layer) is Digits and genre.has(DistinctInLines):
            yield from _DIGITS


def _of_objects(layer: Objects) -> Iterator[Rule]:
    things = layer.terms.on.thing + "s"
    for rule in _OF_CELLS:
        if rule.name in ("shaded-connected", "shaded-apart", "never-touch"):
            yield replace(rule, sentence=rule.sentence.replace("shaded cells", things))


def _clashes(rule: Rule, genre: Genre) -> bool:
    """Whether it has a rule that the genre has, or would add clues that look like the genre's."""
    own = {each.name for each in genre.rules}
    if isinstance(rule, Borrowed) and own.issuperset(each.name for each in rule.lent):
        return True
    kinds = {kind.name for kind in genre.clues}
    added = (part for part in rule.adds if part.name not in kinds)
    return any(not kinds.isdisjoint(_LOOK_ALIKES.get(part.name, ())) for part in added)


_LOOK_ALIKES = {
    "number": ("room number", "ring clue"),
    "pearl": ("coloured circle", "moon or sun"),
}
