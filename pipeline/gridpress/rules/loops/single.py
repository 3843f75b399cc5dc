"""One loop, and the clues that steer it: numbers beside it, and pearls on it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import cast

from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS, Loop
from gridpress.model.bits import flags
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Grid, areas, cut_off, links_of
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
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
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count, needs, plain_count

IT = word("it")  # for "the loop", once a reason has named it


def _point(scene: Scene, point: Cell) -> Message:
    return cast(Loop, scene.layer).point_name(point, scene.grid)


@dataclass(slots=True, eq=False)
class PassesOrMisses(Condition):
    """The spots are the edges that meet at `point`: the loop takes two of them, or none."""

    point: Cell

    unsaid = "The loop has no loose end, and never branches, crosses or meets itself."
    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) in (0, 2)

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return compress(self.spots, values)

    def encode(self, encoder: Encoder) -> None:
        edges = [encoder.on[spot] for spot in self.spots]
        encoder.count(edges, 0, 2)
        for index, edge in enumerate(edges):  # no dead end
            others = edges.copy()
            others[index] = -edge
            encoder.clause(others)

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        ends = len(scene.having(ON))
        if not scene.strikes:
            said = say("loop.dead-end", "the loop comes to a dead end at {point}")
            said = say("loop.branches-at", "the loop branches at {point}") if ends > 2 else said
        else:
            said = (
                say("loop.no-way", "{point} is a dead end"),
                say("loop.one-way", "there is only one way on from {point}"),
                say("loop.no-branch", "there can be no branch at {point}"),
            )[ends]
        return scene.so(said(point=_point(scene, self.point)))

    def follows(self, scene: Scene) -> list[Message]:
        if scene.supposed and not scene.premises[1:]:
            return self.reasons(scene)
        facts = scene.facts if scene.supposed else scene.facts(loop=word("the loop also"))
        return [say("loop.follows", "with no branches or dead ends, {it}", it=facts, fronted=True)]

    def opening(self, scene: Scene) -> list[Message]:
        return scene.so(say("loop.no-dead-ends", "the loop cannot enter a dead end"), loop=IT)


def dots_of(notebook: Notebook, spot: int) -> dict[Cell, Premise]:
    """The premises at the points of the loop to which this spot belongs."""
    layer = notebook.layer(spot)
    return {
        each.condition.point: each
        for each in notebook.premises
        if isinstance(each.condition, PassesOrMisses) and notebook.layer(each.spots[0]) is layer
    }


@dataclass(slots=True, eq=False)
class OnePiece(Condition):
    """The spots are all the edges of `points`. Some are taken, and those hang together."""

    points: Grid

    unsaid = "There is one loop, all in one piece."

    def holds(self, values: Sequence[int]) -> bool:
        links = links_of(compress(self.points.edges, values))
        return len(list(areas(links, links.__getitem__))) == 1

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        meeting = self.points.edges_at
        return cut_off(compress(self.points.edges, values), lambda s: meeting[s[0]] + meeting[s[1]])

    def encode(self, encoder: Encoder) -> None:
        encoder.loop(self.points, [encoder.on[spot] for spot in self.spots])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        ends = [each for each in notebook.premises if isinstance(each.condition, PassesOrMisses)]
        yield (loop := NoEarlyClosing(premise, self.points, ends))
        edges = set(premise.spots)
        clues = [p for p in notebook.premises if p.condition.clue and edges.issuperset(p.spots)]
        yield LastGap(loop, clues)

    def reasons(self, scene: Scene) -> list[Message]:
        links = links_of(map(scene.edge, scene.having(ON)))
        pieces = list(areas(links, links.__getitem__))
        closed = [piece for piece in pieces if all(len(links[point]) == 2 for point in piece)]
        if not scene.strikes:
            if closed and pieces[1:]:
                said = say(
                    "loop.early",
                    "the line through {point} closes into a loop and leaves the rest out",
                )
                return [said(point=_point(scene, min(sorted(closed, key=len)[0])))]
            if any(len(onward) > 2 for onward in links.values()):
                return [say("loop.branches", "the loop branches")]
            return [] if links else [say("loop.none", "no loop is left to draw")]
        if closed:
            done = say("loop.closed", "the loop is closed and there may be no other")
            return scene.so(done, loop=IT)
        spots = scene.becoming(OFF)
        ends = [set(scene.edge(spot)) for spot in spots]
        if scene.becoming(ON) or not all(any(two <= set(p) for p in pieces) for two in ends):
            return []
        said = say(
            "loop.would-close",
            "a line along {edges} would close the loop early and leave other lines out, "
            "so the loop avoids {edges|it|them}",
        )
        return [said(edges=scene.listed(spots, "or"))]


def loose_ends(edges: Sequence[tuple[int, int]], known: Known) -> tuple[dict[int, int], int]:
    """For each end of a line, its other end; and how many lines are closed."""
    far_end: dict[int, int] = {}
    closed = 0
    for a, b in compress(edges, flags(known, ON)):
        first, last = far_end.pop(a, a), far_end.pop(b, b)
        if first == b:
            closed += 1
        else:
            far_end[first], far_end[last] = last, first
    return far_end, closed


class NoEarlyClosing(Reasoner):
    """A stretch of the loop may not close while another is left out."""

    technique = idea(
        "single loop",
        "Never join the two ends of one line while another line, or a clue, would be left out.",
    )
    weight = 1.5
    wide = True

    def __init__(self, premise: Premise, points: Grid, ends: Sequence[Premise]) -> None:
        super().__init__([premise])
        self.premises = (premise, *ends)  # it takes for granted that the loop never branches
        number = {point: at for at, point in enumerate(points.cells)}
        self.edges = [(number[a], number[b]) for a, b in points.edges]
        self.place = {edge: place for place, edge in enumerate(self.edges)}

    def narrowed(self, known: Known) -> Sequence[int] | None:
        far_end, closed = loose_ends(self.edges, known)
        if closed:
            return None if far_end or closed > 1 else [ON if m == ON else OFF for m in known]
        kept = list(known)
        if len(far_end) > 2:
            for ends in self.place.keys() & far_end.items():
                if known[place := self.place[ends]] == EITHER:
                    kept[place] = OFF
        return kept if far_end or EITHER in known else None

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """To cross out the rest, once the loop is closed, takes no thought."""
        done = not loose_ends(self.edges, self.known(masks))[0]
        return 1.0 if done else self.weight, strikes


class LastGap(Reasoner):
    """The only line may not close while a clue is unmet."""

    technique = NoEarlyClosing.technique
    weight = NoEarlyClosing.weight
    wide = True
    in_chains = False

    def __init__(self, loop: NoEarlyClosing, clues: Sequence[Premise]) -> None:
        super().__init__(loop.premises[:1])
        self.premises, self.loop, self.clues = (*loop.premises, *clues), loop, clues

    def _unmet(self, known: Known) -> tuple[int, Premise] | None:
        """The place of the edge that would close it, and a clue that would then be broken."""
        ends, closed = loose_ends(self.loop.edges, known)
        gap = self.loop.place.get(min(ends.items())) if len(ends) == 2 and not closed else None
        if gap is None or known[gap] != EITHER:
            return None
        taken = {self.spots[gap], *(s for s, m in zip(self.spots, known, strict=True) if m == ON)}
        for clue in self.clues:
            if not clue.condition.holds([int(spot in taken) for spot in clue.spots]):
                return gap, clue
        return None

    def narrowed(self, known: Known) -> Sequence[int] | None:
        unmet = self._unmet(known)
        return (*known[: unmet[0]], OFF, *known[unmet[0] + 1 :]) if unmet else known

    def reasons(self, scene: Scene) -> list[Message]:
        gap, clue = cast(tuple[int, Premise], self._unmet(self.known(scene.masks)))
        said = say(
            "loop.would-finish",
            "a line along {edge} would finish the loop without satisfying {clue}, "
            "so the loop avoids it",
        )
        return [said(edge=scene.name(self.spots[gap]), clue=scene.about(clue).subject)]


class CountOfSides(Count):
    """The spots are the sides of a cell, which are tied to each other at its corners."""

    def reasons(self, scene: Scene) -> list[Message]:
        corners, who = scene.premises[1:], scene.subject
        points = [p.condition.point for p in corners if isinstance(p.condition, PassesOrMisses)]
        if len(points) < len(corners):
            return super().reasons(scene)
        if len(scene.having(ON)) <= self.number and any(each.spots[2:] for each in corners):
            said = say(
                "sides.corner",
                "{who} takes {lines}, and {broken|every|any other} choice leaves a branch or "
                "dead end at {where}",
            )(who=who, lines=scene.things(self.number), broken=not scene.strikes)
            where = word("one of its corners") if points[1:] else _point(scene, points[0])
            return scene.so(said(where=where))
        if plain := plain_count(scene, who, self.number, scene.spots):
            return plain
        need = needs(scene, who, self.number, scene.spots)
        tied = say(
            "sides.tied",
            "at the corner of the grid the loop takes both or neither of {pairs:; likewise }",
        )(pairs=tuple(scene.names(each.spots) for each in corners))
        if scene.strikes:
            return [tied, *scene.so(need)]
        return [say("sides.untied", "{needs}, and {tied}", needs=need, tied=tied)]


class Visit(Count):
    """The spots are the edges at a point that the loop must pass."""

    def subject(self, scene: Scene) -> Message | None:
        ends = [set(scene.edge(spot)) for spot in scene.spots]
        return _point(scene, min(set.intersection(*ends)))

    def reasons(self, scene: Scene) -> list[Message]:
        have, ways = len(scene.having(ON)), len(scene.spots) - len(scene.having(OFF))
        if have >= self.number:
            said = say("visit.full", "the loop already has {n:word} ends at {point}", n=have)
        else:
            said = say(
                "visit.needed",
                "the loop must visit {point}, which has {n||only |only }{n} in or out",
            )(n=counted(ways, "way"))
        return scene.so(said(point=scene.subject), loop=IT)


@dataclass(eq=False)
class SingleLoop(Rule):
    loop: Loop
    unless_no_room: bool = False  # whether a board whose every step is closed needs no loop

    name = "single-loop"
    sentence = "The loop never branches, and never crosses or meets itself."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        points = self.loop.points(puzzle.grid)
        closed = self.loop.closed(puzzle)
        for point, edges in points.edges_at.items():
            if steps := [step for step in edges if step not in closed] if closed else edges:
                yield PassesOrMisses(steps, point)
        if len(closed) < len(points.edges) or not self.unless_no_room:
            yield OnePiece(points.edges, points)


@dataclass(eq=False)
class CountsSides(Rule):
    numbers: ClueKind

    name = "counts-sides"
    sentence = "A number counts the sides of its cell that the loop runs along."
    suppose_from = 2.9

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is not None:
                ((r, c),) = clue.cells
                nw, ne, sw, se = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
                yield CountOfSides(((nw, ne), (nw, sw), (ne, se), (sw, se)), clue.number, clue=clue)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.loops.sides import reasoners

        return reasoners(premises, notebook)


@dataclass(eq=False)
class FullLoop(Rule):
    loop: Loop
    sentence: str

    name = "full-loop"
    heading = "Full loop"

    def __post_init__(self) -> None:
        self.needs = (self.loop,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        closed = puzzle.closed if self.loop is THROUGH_CELLS else ()
        meeting = self.loop.points(puzzle.grid).edges_at
        return (Visit(edges, 2) for point, edges in meeting.items() if point not in closed)


EVERY_DOT = FullLoop(ON_SIDES, "The loop visits every dot.")
EVERY_CELL = FullLoop(THROUGH_CELLS, "The loop visits every cell.")
