"""Rules that tie an added layer to the digits."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.variants import shades
from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.kinds.clues.variants.cell_arrows import CELL_ARROWS, ways_of
from gridpress.kinds.clues.variants.circles import CIRCLES
from gridpress.kinds.layers.over_digits import LOOP, SHADING
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import ORTHOGONAL, Cell, Cells
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.sums import Sum
from gridpress.rules.hybrids.base import PairIf, Tied
from gridpress.rules.hybrids.values import Worth
from gridpress.rules.loops.single import SingleLoop
from gridpress.rules.variants.base import ClueRule

Values = Sequence[int]


def _shades_and_digits(cells: Cells) -> list[Spot]:
    return [*chain(*zip(SHADING.at(cells), cells, strict=True))]


def _counts_shaded(cell: Cell, among: Iterable[Cell]) -> Condition:
    return Tied(
        [cell, *SHADING.at(among)],
        lambda values: values[0] == sum(values[1:]),
        0,
        lambda owed, place, value: owed - value if place else value,
        lambda owed: owed == 0,
    )


class OfShading(ClueRule):
    implies = ("shading",)


class ShadeAsMarked(OfShading):
    arithmetic = False

    def __init__(self, kind: shades.GivenShade, square: str) -> None:
        self.name, self.reads, self.heading = kind.default_rule, kind, f"{kind.name.title()} cells"
        self.sentence = f"A cell with a small {square} square is {kind.name}."

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Shade(SHADING.at(clue.cells), int(self.reads is shades.SHADED))


class Shade(Count):
    """Its one spot is given."""

    given = True

    def opening(self, scene: Scene) -> list[Message]:
        return scene.so(say("shade.given", "the clues give some of the shading"))


class ShadedAround(OfShading):
    name = "shaded-around"
    aliases = ("minesweeper-circles",)
    heading = "Circles"
    reads = CIRCLES
    look = "dotted circle"
    sentence = (
        "A cell with {look:a} is unshaded. Its digit counts the shaded cells that touch it, "
        "corners included."
    )
    called = "the circle at {first}"
    demands = "{clue} is unshaded, and its digit counts the shaded cells around it"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,) = clue.cells
        yield Shade(SHADING.at([cell]), 0)
        yield _counts_shaded(cell, puzzle.grid.touching[cell])


class ColourSeen(OfShading):
    name = "colour-seen"
    heading = "Views"
    reads = CIRCLES
    look = "broken circle"
    sentence = (
        "The digit in {look:a} counts the cells of its own colour that it sees along its row and "
        "column, itself included. The other colour blocks the view."
    )
    called = "the circle at {first}"
    demands = "the digit in {clue} counts the cells of its colour that it sees"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,) = clue.cells
        rays = [puzzle.grid.ray(cell, step) for step in ORTHOGONAL]
        spots = [cell, *SHADING.at([cell, *chain(*rays)])]
        starts = {spots.index(SHADING.at(ray)[0]) for ray in rays if ray}

        def test(values: Values) -> bool:
            shade = dict(zip((cell, *chain(*rays)), values[1:], strict=True))
            views = ([shade[c] == shade[cell] for c in ray] + [False] for ray in rays)
            return values[0] == 1 + sum(view.index(False) for view in views)

        def step(state: tuple[int, int, bool], place: int, value: int) -> object:
            owed, own, sees = state
            if place < 2:
                return (owed, value, False) if place else (value - 1, 0, False)
            sees = (sees or place in starts) and value == own
            return (owed - sees, own, sees) if owed >= sees else None

        yield Tied(spots, test, (0, 0, False), step, lambda state: state[0] == 0)


class ShadedAhead(OfShading):
    name = "shaded-ahead"
    heading = "Shading arrows"
    reads = CELL_ARROWS
    sentence = (
        "A digit with arrows counts the shaded cells that they point at, as far as the frame. Its "
        "own cell is not counted."
    )
    demands = "the digit in {clue} counts the shaded cells that it points at"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,) = clue.cells
        yield _counts_shaded(cell, chain(*(puzzle.grid.ray(cell, way) for way in ways_of(clue))))


class ShadedSum(OfShading):
    name = "shaded-sum"
    heading = "Shaded sums"
    reads = CAGES
    sentence = "The number of a cage marked G is the sum of the digits in its shaded cells."
    called = "the cage at {first}"
    demands = "the shaded digits of {clue} sum to {value}"

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return "has no sum" if clue.number is None else None

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if clue.number is not None:
            yield Worth(SHADING, 1, 0).applied(Sum(clue.cells, [1] * len(clue.cells), clue.number))


class ShadedEven(OfShading):
    name = "shaded-even"
    heading = "Parity in cages"
    reads = CAGES
    sentence = "In a cage marked P, shaded digits are even and unshaded ones are odd."
    called = "the cage at {first}"
    demands = "in {clue}, shaded digits are even and unshaded ones are odd"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        for cell in clue.cells:
            yield PairIf(_shades_and_digits((cell,)), _even_if_shaded)


def _even_if_shaded(shaded: int, digit: int) -> bool:
    return digit % 2 != shaded


class FirstShadedSum(OfShading):
    name = "first-shaded-sum"
    heading = "First shaded run"
    reads = OUTSIDE
    sentence = "A number outside is the sum of the first run of shaded digits seen from its side."
    demands = "the first run of shaded digits seen from {clue} sums to {value}"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        def test(values: Values) -> bool:
            runs = groupby(zip(values[::2], values[1::2], strict=True), lambda cell: cell[0])
            return next((sum(d for _, d in run) for on, run in runs if on), 0) == clue.number

        def step(state: tuple[str, int], place: int, value: int) -> object:
            stage, total = state
            if place % 2:
                return (stage, total + value) if stage == "within" else state
            if stage == "before":
                return ("within", 0) if value else state
            return state if value else ("after", total)

        if clue.number is not None:
            spots = _shades_and_digits(clue.cells)
            yield Tied(spots, test, ("before", 0), step, lambda state: state[1] == clue.number)


Stretch = tuple[int | None, int]
"""The sum of each stretch, once one has ended; and the sum so far of the one that is read."""


def _added(state: Stretch, digit: int) -> Stretch | None:
    each, total = state
    return (each, total + digit) if each is None or total + digit <= each else None


def _cut(state: Stretch) -> Stretch | None:
    each, total = state
    return (total, 0) if each in (None, total) else None


class ColourSum(OfShading):
    name = "colour-sum"
    heading = "Colour sum lines"
    reads = LINES
    whole_line = True
    sentence = (
        "A grey line passes between shaded and unshaded cells at least once. That cuts it into "
        "stretches, which have equal sums."
    )
    called = "the colour sum line at {first}"
    demands = "{clue} changes colour, and its stretches of one colour have equal sums"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if len(set(clue.cells)) < len(clue.cells):
            raise InputError(f"the {self.name} line at {clue.place} must not meet itself")
        return clue

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        def test(values: Values) -> bool:
            runs = groupby(zip(values[::2], values[1::2], strict=True), lambda cell: cell[0])
            sums = [sum(digit for _, digit in run) for _, run in runs]
            return len(sums) > 1 and len(set(sums)) == 1

        def step(state: tuple[Stretch, int], place: int, value: int) -> object:
            stretch, shade = state
            if place % 2:
                return (onward := _added(stretch, value)) and (onward, shade)
            onward = _cut(stretch) if place and value != shade else stretch
            return onward and (onward, value)

        spots = _shades_and_digits(clue.cells)
        yield Tied(spots, test, ((None, 0), 0), step, lambda state: state[0][0] == state[0][1])


class DrawnLoop(Rule):
    name = "loop"
    heading = "Loop"
    sentence = (
        "Draw one closed loop from centre to centre, going across or down. It never branches or "
        "crosses itself, and need not visit every cell."
    )
    arithmetic = False
    adds = (LOOP,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return SingleLoop(LOOP).conditions(puzzle)


@dataclass(eq=False)
class Neighbours(Rule):
    """Of two cells side by side that are both shaded, or that the loop joins."""

    layer: str  # the rule that adds it
    name: str
    heading: str = field()
    sentence: str
    allowed: Callable[[int, int, int], bool]  # given the least difference of a whisper too

    def __post_init__(self) -> None:
        self.implies = (self.layer,)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        least = (puzzle.grid.rows + 1) // 2
        return [self.say(least=least, less=least - 1)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        def allowed(a: int, b: int) -> bool:
            return self.allowed(a, b, (puzzle.grid.rows + 1) // 2)

        for pair in puzzle.grid.edges:
            joined = [pair] if self.layer == DrawnLoop.name else SHADING.at(pair)
            yield PairIf([*pair, *joined], allowed)


_RELATIONS: dict[str, tuple[str, Callable[[int, int, int], bool]]] = {
    "whispers": ("differ by at least {least}", lambda a, b, least: abs(a - b) >= least),
    "dutch": ("differ by at least {less}", lambda a, b, least: abs(a - b) >= least - 1),
    "parity": ("are one odd and one even", lambda a, b, _: (a + b) % 2 == 1),
    "consecutive": ("are consecutive", lambda a, b, _: abs(a - b) == 1),
    "multiples": (
        "are such that one is a multiple of the other",
        lambda a, b, _: not min(a, b) or max(a, b) % min(a, b) == 0,
    ),
}
_JOINED = (
    ("shading", "shaded", "Shaded digits that share a side"),
    ("loop", "loop", "Digits that follow each other on the loop"),
)


def _heading(word: str, name: str) -> str:
    return f"{word.title()} {name.replace('dutch', 'Dutch whispers')}"


RULES = (
    *(
        Neighbours(layer, f"{word}-{name}", _heading(word, name), f"{which} {do}.", allowed)
        for layer, word, which in _JOINED
        for name, (do, allowed) in _RELATIONS.items()
    ),
    ShadeAsMarked(shades.SHADED, "black"),
    ShadeAsMarked(shades.UNSHADED, "white"),
    ShadedAround(),
    ColourSeen(),
    ShadedAhead(),
    ShadedSum(),
    ShadedEven(),
    FirstShadedSum(),
    ColourSum(),
)
