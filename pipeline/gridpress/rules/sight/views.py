"""How many cells of one colour a clue sees: unshaded in Kurodoko, and shaded in Canal View."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from operator import itemgetter

from gridpress.model.clue import Clue
from gridpress.model.encoder import TRUE, Encoder
from gridpress.model.grid import ORTHOGONAL
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    is_open,
    mask_of,
    values_in,
)
from gridpress.model.rule import Condition, Rule
from gridpress.rules.shading.views import diagonals_of_twos

WAYS = ("upward", "to the left", "to the right", "downward")  # as in ORTHOGONAL


@dataclass(slots=True, eq=False)
class Sees(Condition):
    """The spots are the clue's four lines of sight, one after another, each from its near end."""

    rays: Sequence[slice]
    number: int
    shaded: bool = False  # the colour that it sees. Its own cell counts only among the unshaded

    @property
    def own(self) -> int:
        return int(not self.shaded)

    def holds(self, values: Sequence[int]) -> bool:
        seen = sum([*values[ray], self.own].index(self.own) for ray in self.rays)
        return self.own + seen == self.number

    def encode(self, encoder: Encoder) -> None:
        runs, sign = [], -1 if self.shaded else 1
        for ray in self.rays:
            clear = [TRUE]
            for cell in self.spots[ray]:
                clear.append(-encoder.any([-clear[-1], sign * encoder.on[cell]]))
            runs.append(clear[1:])
        encoder.lengths(runs, self.number - self.own)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Sight(premise, self.rays, self.number - self.own, ON if self.shaded else OFF)

    def reasons(self, scene: Scene) -> list[Message]:
        target, clue = self.number, scene.clue()
        rays = [scene.spots[ray] for ray in self.rays]
        through, wall = (ON, OFF) if self.shaded else (OFF, ON)
        thing = scene.term(ON).thing if self.shaded else "cell"
        sure = [_run(scene, ray, through) for ray in rays]
        most = [_run(scene, ray, through, EITHER) for ray in rays]
        seen, possible = self.own + sum(sure), self.own + sum(most)
        blanks = {"clue": clue, "seen": counted(seen, thing), "all": counted(possible, "cell")}
        others = counted(target - self.own, thing if self.shaded else "other cell")
        choices = _choices(scene, rays, target - self.own, wall)(others=others)
        if seen > target:
            return [say("sight.over", "{clue} sees at least {seen}", **blanks)]
        if possible < target:
            return [say("sight.under", "{clue} can see only {all}", **blanks)]
        if not scene.strikes:
            return [_no_choice(choices)]
        if seen == target:
            return scene.so(self._full()(**blanks))
        if possible == target:
            return scene.so(
                say("sight.all", "{clue} needs every cell that it can still see", **blanks)
            )
        spare = possible - target
        where = {spot: (way, far) for way, ray in enumerate(rays) for far, spot in enumerate(ray)}
        clear, totals = scene.becoming(through), {}
        for spot in scene.becoming(wall):
            way, far = where[spot]
            totals[spot] = seen - sure[way] + far + 1 + _run(scene, rays[way][far + 1 :], through)
        needed = all(far < most[way] - spare for way, far in map(where.__getitem__, clear))
        if not needed or any(total <= target for total in totals.values()):
            every = say("sight.every", "in every choice that adds up, {facts}", facts=scene.facts)
            return [choices, every]
        said = []
        if len(ways := {where[spot][0] for spot in clear}) == 1:
            way = ways.pop()
            limit = _one_way(possible - most[way])
            limit = limit(clue=clue, way=word(WAYS[way]), least=most[way] - spare)
            said += scene.only(clear).thus(limit)
        elif ways:
            limit = say(
                "sight.spare",
                "{clue} has only {all} in view, so no view can be cut by more than {spare:word}",
            )
            said += scene.only(clear).thus(limit(spare=spare, **blanks))
        for spot, total in totals.items():
            saw = say("sight.if", "if {who} saw {cell}, it would see at least {seen}", fronted=True)
            saw = saw(who=word("it") if said else clue, cell=scene.name(spot))
            said += scene.only([spot]).so(saw(seen=counted(total, thing)))
        return said

    def _full(self) -> Message:
        if not self.shaded:
            return say("sight.full", "{clue} already sees {seen}, its own included")
        if self.number:
            return say("sight.enough", "{clue} already sees {seen}")
        return say("sight.zero", "{clue} sees nothing")


@dataclass(eq=False)
class CountsInSight(Rule):
    numbers: ClueKind
    sentence: str = (
        "A number counts the cells that it sees along its row and column, its own included. "
        "Shaded cells block the view."
    )
    shaded: bool = False  # whether it sees the shaded cells instead, and so not its own

    name = "counts-in-sight"
    presumes = ("clues-unshaded",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is None:
                continue
            cells: list[tuple[int, int]] = []
            rays = []
            for step in ORTHOGONAL:
                # Seeing this far one way is already too many, so the cells beyond never matter.
                ray = puzzle.grid.ray(clue.cells[0], step)[: clue.number + self.shaded]
                rays.append(slice(len(cells), len(cells) + len(ray)))
                cells += ray
            yield Sees(cells, rays, clue.number, self.shaded, clue=clue)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return diagonals_of_twos(premises, notebook)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        own = int(not self.shaded)
        for cell in puzzle.board.cells:
            rays = ([answer[each] for each in puzzle.grid.ray(cell, step)] for step in ORTHOGONAL)
            yield Clue(self.numbers.name, (cell,), own + sum([*r, own].index(own) for r in rays))


class Sight(Reasoner):
    weight = 1.2

    def __init__(self, premise: Premise, rays: Sequence[slice], others: int, through: int) -> None:
        super().__init__([premise])
        self.rays = itemgetter(*rays)
        self.others = others
        self.wall = EITHER - through
        self.answers = _answers(self.spots, tuple(ray.stop for ray in rays), others, through)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        # Chains ask this all the time, so the four rays are spelt out.
        (up, left, right, down), wall = self.rays(known), self.wall
        a, b = _lengths(up, wall), _lengths(left, wall)
        c, d = _lengths(right, wall), _lengths(down, wall)
        if not (fitting := _fitting(a, b, c, d, self.others)):
            return None if fitting is None else known
        a, b, c, d = fitting
        return _cut(up, wall, a) + _cut(left, wall, b) + _cut(right, wall, c) + _cut(down, wall, d)


@lru_cache(maxsize=64)
def _answers(*clue: Hashable) -> dict[Known, Strikes | None]:
    """One memory for a clue that stays from one draft of a puzzle to the next."""
    return {}


@lru_cache(maxsize=4096)
def _lengths(ray: Known, wall: int) -> int:
    """How many cells may be seen along one ray, as a mask."""
    nearest = ray.index(wall) if wall in ray else len(ray)
    return mask_of(n for n in range(nearest) if ray[n] == EITHER) | 1 << nearest


@lru_cache(maxsize=16_384)
def _owed(first: int, second: int, third: int, total: int) -> int:
    """The lengths, as bits, that can make up the total with one from each of three rays."""
    owed = 1 << total
    for lengths in (first, second, third):
        before, owed = owed, 0
        for length in values_in(lengths):
            owed |= before >> length
    return owed


@lru_cache(maxsize=16_384)
def _fitting(a: int, b: int, c: int, d: int, total: int) -> tuple[int, ...] | None:
    """Of each ray's lengths, those that can make up the total. Empty if that settles no cell."""
    if not (first := a & _owed(b, c, d, total)):
        return None
    kept = first, b & _owed(a, c, d, total), c & _owed(a, b, d, total), d & _owed(a, b, c, total)
    for was, now in zip((a, b, c, d), kept, strict=True):
        if now != was and not (now & was & -was and is_open(now)):
            return kept
    return ()


@lru_cache(maxsize=16_384)
def _cut(ray: Known, wall: int, lengths: int) -> Known:
    """The ray's masks, if it must have one of these lengths."""
    least, *others = values_in(lengths)
    stop = (wall,) if not others and least < len(ray) else ()
    return (EITHER - wall,) * least + stop + ray[least + len(stop) :]


def _run(scene: Scene, ray: Sequence[int], *through: int) -> int:
    return len([*takewhile(lambda spot: scene.masks[spot] in through, ray)])


def _no_choice(choices: Message) -> Message:
    if choices.blanks["views"]:
        return say("sight.no-choice", "{choices}, and no choice adds up", choices=choices)
    far = say("sight.too-far", "{clue} must see {others}, and any view left to it is too long")
    return far(clue=choices.blanks["clue"], others=choices.blanks["others"])


def _one_way(rest: int) -> Message:
    if not rest:
        return say(
            "sight.only-way", "{clue} can only look {way}, so it needs {least:word} that way"
        )
    return say(
        "sight.one-way",
        "{clue} can count at most {rest:word} without looking {way}, "
        "so it needs {least:word} that way",
    )(rest=rest)


def _choices(scene: Scene, rays: Sequence[Sequence[int]], others: int, wall: int) -> Message:
    """Where each view may stop, short of seeing too many that way alone."""
    views = []
    for way, ray in zip(WAYS, rays, strict=True):
        lengths = values_in(_lengths(tuple(scene.masks[s] for s in ray), wall))
        stops = tuple(n for n in lengths if n <= others)
        if stops not in ((), (0,)):
            views.append(say("sight.view", "{stops:or} {way}", stops=stops, way=word(way)))
    said = say("sight.choices", "{clue} must see {others}, and its views can take {views:; }")
    return said(clue=scene.clue(), views=tuple(views))
