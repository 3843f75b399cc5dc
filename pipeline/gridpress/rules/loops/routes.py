"""A solver's look at one room: the few routes by which the loop can still pass through it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from gridpress.model.grid import Cell, Cells
from gridpress.model.message import Message, counted, say
from gridpress.model.reasoning import (
    OFF,
    ON,
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    after,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.loops.single import OnePiece, PassesOrMisses
from gridpress.rules.loops.visits import InAndOut, LineEnters, OnLoop

MOST_ROUTES = 8  # that a person would compare
MOST_TRIED = 400  # stretches of line, in looking for them


class TooManyRoutes(Exception):
    pass


class Routes(Reasoner):
    technique = idea(
        "routes through a room",
        "The loop passes through a room once, so list its routes from door to door. What they all "
        "share is certain.",
    )
    weight = 2.0
    in_chains = False

    def __init__(
        self, doors: Premise, room: Cells, notebook: Notebook, at: Sequence[Sequence[Premise]]
    ) -> None:
        """`at` has the premises on each spot. Those that lie within the room judge its routes."""
        index, steps = notebook.index, notebook.puzzle.grid.edges_at
        self.ways = {c: [(index[step], step[step[0] == c]) for step in steps[c]] for c in room}
        notes = ((note, index[spot]) for spot, note in notebook.notes.items())
        self.visited = {n.cell: s for n, s in notes if isinstance(n, OnLoop) and n.cell in room}
        self.own = {*self.visited.values(), *(s for ways in self.ways.values() for s, _ in ways)}
        near = dict.fromkeys(each for spot in sorted(self.own) for each in at[spot])
        within = [p for p in near if p is not doors and self.own.issuperset(p.spots)]
        implied = (PassesOrMisses, LineEnters, InAndOut, OnePiece)
        self.judges = [each for each in within if not isinstance(each.condition, implied)]
        super().__init__([doors, *within])
        whole = (p for p in near if isinstance(p.condition, OnePiece) and p not in within)
        self.premises = (*self.premises, *whole)  # so no other loop lies in the room

    def _lines(self, masks: Mapping[int, int] | Masks) -> Iterator[set[int]]:
        """Each line from one door to another, as its steps and the notes of its cells."""
        tried = 0

        def onward(cell: Cell, door: int, line: set[int]) -> Iterator[set[int]]:
            nonlocal tried
            if (tried := tried + 1) > MOST_TRIED:
                raise TooManyRoutes
            if self.visited[cell] in line or masks[self.visited[cell]] == OFF:
                return
            ways = [(s, to) for s, to in self.ways[cell] if masks[s] != OFF and s not in line]
            for step, to in [way for way in ways if masks[way[0]] == ON][:1] or ways:
                longer = line | {self.visited[cell], step}
                if to in self.ways:
                    yield from onward(to, door, longer)
                elif step > door or masks[door] == ON:
                    yield longer

        doors = [(s, c) for c, ways in self.ways.items() for s, to in ways if to not in self.ways]
        for door, cell in [each for each in doors if masks[each[0]] == ON][:1] or doors:
            if masks[door] != OFF:
                yield from onward(cell, door, {door})

    def _routes(self, masks: Mapping[int, int] | Masks) -> list[set[int]] | None:
        taken = {spot for spot in self.own if masks[spot] == ON}
        fitting = (
            line
            for line in self._lines(masks)
            if taken <= line
            and all(p.condition.holds([int(s in line) for s in p.spots]) for p in self.judges)
        )
        try:
            routes = list(islice(fitting, MOST_ROUTES + 1))
        except TooManyRoutes:
            return None
        return None if routes[MOST_ROUTES:] else routes

    def narrowed(self, known: Known) -> Sequence[int] | None:
        routes = self._routes(dict(zip(self.spots, known, strict=True)))
        if routes is None:
            return known
        return [sum({ON if spot in route else OFF for route in routes}) for spot in self.spots]

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """What follows from the cells that are left out, and the lines drawn, need not be said."""
        now, plain = after(masks, strikes), set()
        for cell, ways in self.ways.items():
            drawn = sum(now[step] == ON for step, _ in ways)
            if drawn:
                plain.add(self.visited[cell])
            if drawn == 2 or now[self.visited[cell]] == OFF:
                plain.update(step for step, _ in ways if now[step] == OFF)
        told = tuple(strike for strike in strikes if strike[0] not in plain)
        return self.weight + 0.1 * (len(self._routes(masks) or ()) - 1), told or strikes

    def reasons(self, scene: Scene) -> list[Message]:
        scene.cite(*self.judges)
        said = say(
            "routes.few",
            "{n||only |only }{routes} through {room} {n|keeps|keeps|keep} the rules",
        )
        count = len(self._routes(scene.masks) or ())
        said = said(n=count, routes=counted(count, "route"), room=self.premises[0].condition.unit)
        return [said, scene.whichever] if count > 1 else scene.so(said)
