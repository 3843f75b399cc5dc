"""Shading that keeps changing: along every row and column, or across every wall."""

from collections.abc import Hashable, Iterable, Sequence

from gridpress.kinds.clues.rooms import walls_of
from gridpress.kinds.layers.cells import Shading
from gridpress.model.bits import bits_where
from gridpress.model.encoder import Encoder
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count, needs, plain_count
from gridpress.rules.counting.rooms import CountsInRooms


class NoFour(Condition):
    """The spots are a straight line."""

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return b"\0\0\0\0" not in (line := bytes(values)) and b"\1\1\1\1" not in line

    def encode(self, encoder: Encoder) -> None:
        on = [encoder.on[spot] for spot in self.spots]
        for a, b, c, d in zip(on, on[1:], on[2:], on[3:], strict=False):
            encoder.clause((a, b, c, d))
            encoder.clause((-a, -b, -c, -d))

    def parts(self) -> Iterable[Condition]:
        return (NoFour(self.spots[at : at + 4]) for at in range(len(self.spots) - 3))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        mask = ON if scene.having(ON) else OFF
        alike = scene.layer.fact((mask == ON,), (mask != ON,))(who=scene.names(scene.having(mask)))
        if scene.strikes:
            return scene.so(
                say("four.nearly", "{alike} and must not become four in a line")(alike=alike)
            )
        return [say("four.made", "{alike}, four in a line", alike=alike)]

    def follows(self, scene: Scene) -> list[Message]:
        avoid = say("four.avoid", "to avoid four alike in a line, {facts}", fronted=True)
        return [avoid(facts=scene.facts)]


class Stretches(Reasoner):
    """Every four cells in a line hold both colours. A few such lines may use up a room's count."""

    technique = idea(
        "fours",
        "Any four cells in a line hold both colours. A few such lines can use up all that a room "
        "has of one.",
    )
    weight = 2.0

    def __init__(self, room: Premise, lines: Sequence[Premise], colour: int, number: int) -> None:
        super().__init__([room, *lines])
        self.colour, self.number = colour, number
        self.bits = [1 << place for place in range(len(self.spots))]
        self.size, self.room = len(room.spots), (1 << len(room.spots)) - 1  # its spots come first
        self.lines = [(line, sum(1 << self.spots.index(s) for s in line.spots)) for line in lines]

    def _owed(self, known: Known) -> int:
        return self.number - known[: self.size].count(self.colour)

    def _wanting(self, known: Known) -> list[tuple[Premise, int]]:
        """Lines that lack the colour, with their open cells: all in the room, and none shared."""
        blank = bits_where(self.bits, known, EITHER)
        served = bits_where(self.bits, known, self.colour) | blank & ~self.room
        lacking = [
            (line, own & blank) for line, own in self.lines if not own & served and own & blank
        ]
        if not lacking[1:]:
            return lacking
        best: list[tuple[Premise, int]] = []
        for order in (lacking, lacking[::-1], sorted(lacking, key=lambda e: e[1].bit_count())):
            chosen, taken = [], 0
            for line, own in order:
                if not own & taken:
                    chosen.append((line, own))
                    taken |= own
            best = max(best, chosen, key=len)
        return best

    def narrowed(self, known: Known) -> Sequence[int] | None:
        owed = self._owed(known)
        if not 0 < owed <= known[: self.size].count(EITHER):
            return known
        if owed != len(wanting := self._wanting(known)):
            return None if owed < len(wanting) else known
        rest = self.room - sum(own for _, own in wanting)
        each = zip(self.bits, known, strict=True)
        return [m ^ self.colour if m == EITHER and bit & rest else m for bit, m in each]

    def reasons(self, scene: Scene) -> list[Message]:
        known = self.known(scene.masks)
        owed, thing = self._owed(known), scene.term(self.colour).thing
        ends = sorted((line.spots[0], line.spots[-1]) for line, _ in self._wanting(known))
        lines = tuple(
            say("four.line", "{first}–{last}", first=scene.name(a), last=scene.name(b))
            for a, b in ends
        )
        said = say(
            "four.used-up",
            "{room} has {things} to place, and the {lines|line|lines} {lines} "
            "{lines|needs it|need one each}",
        )
        things = counted(owed, f"{'more ' * (owed < self.number)}{thing}")
        return scene.so(said(room=scene.subject, things=things, lines=lines))


class NoFourInLine(Rule):
    name = "no-four-in-line"
    sentence = (
        "No four cells that follow each other in a row or column are all shaded, "
        "or all unshaded, even across walls."
    )
    needs = (Shading,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(NoFour, puzzle.grid.row_cells + puzzle.grid.col_cells)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        lines_at = notebook.by_spot(premises)
        for room in notebook.premises:
            if isinstance(count := room.condition, Count):
                meeting = {line for spot in room.spots for line in lines_at[spot]}
                lines = [line for line in premises if line in meeting]
                yield Stretches(room, lines, ON, count.number)
                yield Stretches(room, lines, OFF, len(room.spots) - count.number)


class CountsAmongFours(CountsInRooms):
    """The same conditions, for a genre that has `NoFourInLine`: they are explained together."""

    needs = (NoFourInLine,)
    looks_at = ("room", "room number")

    def reasons(self, scene: Scene) -> list[Message]:
        count, *lines = (premise.condition for premise in scene.premises)
        if not (lines and all(isinstance(line, NoFour) for line in lines)):
            return []
        assert isinstance(count, Count)
        if plain := plain_count(scene, scene.subject, count.number, scene.spots):
            return plain
        if len(scene.having(ON)) == count.number:
            return []
        need = needs(scene, scene.subject, count.number, scene.spots)
        if not scene.strikes:
            return [say("four.no-fit", "{need}, which must make four alike in a line", need=need)]
        every = say("four.every-way", "in every way that avoids four alike in a line, {facts}")
        return [need, every(facts=scene.facts)]


class Opposite(Condition):
    """The spots are the two sides of a wall."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != values[1]

    def encode(self, encoder: Encoder) -> None:
        a, b = (encoder.on[spot] for spot in self.spots)
        encoder.clause((a, b))
        encoder.clause((-a, -b))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        said = say("wall.sides", "the wall between {cells} needs just one shaded side")
        return scene.so(said(cells=scene.place))


class ShadedBesideWalls(Rule):
    name = "shaded-beside-walls"
    heading = "Walls"
    sentence = "Of the two cells on either side of a wall, exactly one is shaded."
    needs = (NoFourInLine,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(Opposite, sorted(walls_of(puzzle)))
