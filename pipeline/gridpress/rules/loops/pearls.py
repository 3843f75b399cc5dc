"""Masyu's pearls: where the loop turns, and where it runs straight."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridpress.kinds.clues.pearls import PEARLS
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import ORTHOGONAL, Edge, edge
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, ON, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.loops.visits import loose_ends

Arm = tuple[int, int]
AXES = ("vertically", "horizontally")
ARMS = (("up", "down"), ("left", "right"))
NOWHERE = -1  # an edge beyond the frame


@dataclass(slots=True, eq=False)
class AtPearl(Condition):
    """The spots are the pearl's arms: up to two edges each, going up, left, right and down."""

    lengths: Sequence[int]

    def axes(self, each: Sequence[int], missing: int) -> tuple[tuple[Arm, Arm], tuple[Arm, Arm]]:
        """The two upright arms and the two level ones, as (near edge, far edge)."""
        arms, start = [], 0
        for length in self.lengths:
            near, far, *_ = *each[start : start + length], missing, missing
            arms.append((near, far))
            start += length
        up, left, right, down = arms
        return (up, down), (left, right)

    def likeness(self) -> Hashable:
        return type(self), *self.lengths

    def known(self, scene: Scene) -> list[tuple[list[int], tuple[Arm, Arm]]]:
        """For each axis, its spots, and the masks of its two arms."""
        masks = self.axes([scene.masks[spot] for spot in scene.spots], OFF)
        spots = self.axes(scene.spots, NOWHERE)
        return [([*a, *b], arms) for (a, b), arms in zip(spots, masks, strict=True)]


class StraightThrough(AtPearl):
    def holds(self, values: Sequence[int]) -> bool:
        taken = [axis for axis in self.axes(values, 0) if any(near for near, _ in axis)]
        if len(taken) != 1:
            return False
        (near, far), (other_near, other_far) = taken[0]
        return bool(near and other_near) and not (far and other_far)

    def encode(self, encoder: Encoder) -> None:
        upright, level = self.axes([encoder.on[spot] for spot in self.spots], FALSE)
        for (near, far), (other_near, other_far) in (upright, level):
            encoder.clause([-near, other_near])
            encoder.clause([near, -other_near])
            encoder.clause([-near, -far, -other_far])
        encoder.count([upright[0][0], level[0][0]], 1, 1)

    def reasons(self, scene: Scene) -> list[Message]:
        known, clue = self.known(scene), scene.clue()
        entered = [any(near == ON for near, _ in arms) for _, arms in known]
        bars = {}
        for axis, (_, arms) in enumerate(known):
            if any(near == OFF for near, _ in arms):
                bars[axis] = say("white.blocked", "{way}, where the way is blocked")
            elif all(far == ON for _, far in arms):
                bars[axis] = say("white.no-turn", "{way}, where it could not turn on either side")
        bars = {axis: bar(way=word(AXES[axis])) for axis, bar in bars.items()}
        if all(entered):
            return [say("white.turns", "the loop turns at {clue}", clue=clue)]
        if not scene.strikes:
            ways = tuple(bars[axis] for axis in bars if entered[axis] or not any(entered))
            must = say("white.must", "the loop must pass {clue} {ways:, or }", clue=clue, ways=ways)
            return [must] if ways else []
        if any(entered):
            axis, loop = entered.index(True), word("the loop")
            reason = say("white.straight", "the line must run straight through {clue}")
        elif bars:
            axis, loop = 1 - min(bars), word("it")
            reason = say("white.cannot", "the loop cannot pass {clue} {way}", way=bars[min(bars)])
        else:
            return []
        far = known[axis][0][1::2]
        turn, through = scene.only(far), scene.only(set(scene.spots) - set(far))
        said = through.so(reason(clue=clue), loop=loop) if through.strikes else []
        line = word("it") if said else say("white.line", "the line through {clue}", clue=clue)
        must = say("white.turn", "{line} runs straight on at one side and must turn at the other")
        return said + (turn.so(must(line=line)) if turn.strikes else [])


class TurnsAt(AtPearl):
    def holds(self, values: Sequence[int]) -> bool:
        legs = [[far for near, far in axis if near] for axis in self.axes(values, 0)]
        return legs == [[1], [1]]

    def encode(self, encoder: Encoder) -> None:
        for axis in self.axes([encoder.on[spot] for spot in self.spots], FALSE):
            encoder.count([near for near, _ in axis], 1, 1)
            for near, far in axis:
                encoder.clause([-near, far])

    def reasons(self, scene: Scene) -> list[Message]:
        taken, blocked, clue = [], [], scene.clue()
        for (spots, arms), ways in zip(self.known(scene), ARMS, strict=True):
            used = [word(way) for way, (near, _) in zip(ways, arms, strict=True) if near == ON]
            shut = [word(way) for way, arm in zip(ways, arms, strict=True) if OFF in arm]
            if scene.only(spots).strikes:
                taken += used
                blocked += [] if used else shut
            elif len(used) == 2:
                return [say("black.straight", "the loop runs straight through {clue}", clue=clue)]
            elif len(shut) == 2 or set(used) & set(shut):
                said = say(
                    "black.cannot",
                    "the loop cannot run two cells {ways:or} from {clue}, as it must",
                )
                return [said(ways=tuple(shut if len(shut) == 2 else used), clue=clue)]
        no_room = say(
            "black.no-room", "has no room for a straight leg of two cells going {ways:or}"
        )
        legs = say(
            "black.legs",
            "has {ways|a leg|legs} going {ways}, and must turn, with each leg two cells long",
        )
        has = tuple(
            it(ways=tuple(ways)) for it, ways in ((no_room, blocked), (legs, taken)) if ways
        )
        return scene.so(say("black", "{clue} {has}", clue=clue, has=has)) if has else []


@dataclass(eq=False)
class PearlRule(Rule):
    name: str
    colour: str
    condition: type[AtPearl]
    sentence: str
    looks_at = ("pearl",)
    suppose_from = 2.1

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(PEARLS.name):
            if clue.value == self.colour:
                ((r, c),) = clue.cells
                arms: list[list[Edge]] = []
                for dr, dc in ORTHOGONAL:
                    cells = puzzle.grid.reach((r, c), ((0, 0), (dr, dc), (2 * dr, 2 * dc)))
                    arms.append([edge(a, b) for a, b in pairwise(cells)])
                spots = [each for arm in arms for each in arm]
                yield self.condition(spots, [len(arm) for arm in arms], clue=clue)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.loops.pearl_steps import PearlsOnBoard

        pearls = PearlsOnBoard(notebook)
        if premises[0] is next(iter(pearls.at.values())):  # once for both colours
            yield from loose_ends(notebook)
        for premise in premises:
            yield from pearls.reasoners(premise.condition.cited()[0].cells[0])


WHITE_PEARLS = PearlRule(
    "white-pearls",
    "white",
    StraightThrough,
    "It runs straight through every white pearl, and turns in the cell before it, the cell after "
    "it, or both.",
)
BLACK_PEARLS = PearlRule(
    "black-pearls",
    "black",
    TurnsAt,
    "It turns at every black pearl, and runs straight through the cells before and after it.",
)
