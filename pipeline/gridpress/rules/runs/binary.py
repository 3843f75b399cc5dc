"""Rules for lines of 0s and 1s: no three alike together, as many of each, no two the same."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations

from gridpress.kinds.clues.bits import GIVEN_BITS
from gridpress.kinds.layers.bits import Bits
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.message import Message, listed, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count, Tallying
from gridpress.rules.counting.units import COLUMNS, ROWS
from gridpress.rules.techniques import COUNTING, LAST_CELL

_DIGIT = {OFF: 0, ON: 1}

_PAIR = idea("pair", "Two equal digits side by side have the other digit at both ends.")
_SANDWICH = idea("sandwich", "A cell between two equal digits holds the other digit.")
_LAST_OF_A_DIGIT = idea(
    "last of a digit",
    "When a line lacks just one more of a digit, see where that must go to prevent "
    "three of the other in a row.",
)
_FITTING_A_LINE = idea(
    "fitting a line",
    "Try each way to finish a line with the digits that it lacks and no three "
    "alike. Write what all of them agree on.",
)


@dataclass(slots=True, eq=False)
class FixedBit(Condition):
    bit: int

    given = True

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == self.bit

    def encode(self, encoder: Encoder) -> None:
        one = encoder.on[self.spots[0]]
        encoder.clause([one if self.bit else -one])

    def opening(self, scene: Scene) -> list[Message]:
        start = say("bits.given", "start from the {n:word} given {n|digit|digits}")
        return [start(n=len(scene.strikes))]


class BitsStay(Rule):
    name = "givens"
    sentence = ""
    needs = (Bits, GIVEN_BITS)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return [FixedBit(c.cells, c.number or 0, clue=c) for c in puzzle.of_kind(GIVEN_BITS.name)]

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        return [Clue(GIVEN_BITS.name, (cell,), answer[cell]) for cell in puzzle.grid.cells]


class TwoAlike(Reasoner):
    """Of three cells in a line, two are alike. `places` are where it looks for the third."""

    def __init__(self, premise: Premise, technique: str, places: tuple[int, ...]) -> None:
        super().__init__([premise])
        self.technique, self.places = technique, places

    def narrowed(self, known: Known) -> Sequence[int] | None:
        for place in self.places:
            if known[place - 1] == known[place - 2] != EITHER:
                return [*known[:place], known[place] & ~known[place - 1], *known[place + 1 :]]
        return known


class NoTriple(Condition):
    def holds(self, values: Sequence[int]) -> bool:
        return not any(a == b == c for a, b, c in zip(values, values[1:], values[2:], strict=False))

    def encode(self, encoder: Encoder) -> None:
        ones = [encoder.on[spot] for spot in self.spots]
        for a, b, c in zip(ones, ones[1:], ones[2:], strict=False):
            encoder.clause((a, b, c))
            encoder.clause((-a, -b, -c))

    def parts(self) -> Iterable[Condition]:
        return (NoTriple(self.spots[at : at + 3]) for at in range(len(self.spots) - 2))

    def likeness(self) -> Hashable:
        return type(self)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        return TwoAlike(premise, _PAIR, (0, 2)), TwoAlike(premise, _SANDWICH, (1,))

    def reasons(self, scene: Scene) -> list[Message]:
        mask = ON if scene.having(ON) else OFF
        said = say("triple.pair", "{cells} are a pair of {digit}s")
        if not scene.strikes:
            said = say("triple.broken", "{cells} are three {digit}s together")
        elif scene.masks[scene.spots[1]] == EITHER:
            between = say("triple.sandwich", "{cell} lies between two {digit}s", digit=_DIGIT[mask])
            return scene.so_they(between(cell=scene.name(scene.spots[1])))
        return scene.so(said(cells=scene.names(scene.having(mask)), digit=_DIGIT[mask]))


class NoTriples(Rule):
    name = "no-triples"
    sentence = "Three equal digits never stand next to each other in a row or column."
    needs = (Bits,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return map(NoTriple, puzzle.grid.row_cells + puzzle.grid.col_cells)


def _reachable(known: Known) -> list[dict[tuple[int, int], int]]:
    """After each cell, by its mask and its run's length: the possible counts of 1s, as bits."""
    states = [{(0, 0): 1}]
    for allowed in known:
        ahead: dict[tuple[int, int], int] = {}
        for (last, run), counts in states[-1].items():
            for mask in (OFF, ON):
                if allowed & mask and (mask, 2) != (last, run):
                    state = mask, 1 + (mask == last)
                    ahead[state] = ahead.get(state, 0) | counts << _DIGIT[mask]
        states.append(ahead)
    return states[1:]


@lru_cache(maxsize=20_000)
def _fitting(known: Known) -> Known:
    """What each cell holds in some balanced filling with no three alike together."""
    half, kept = len(known) // 2, []
    for before, after in zip(_reachable(known), reversed(_reachable(known[::-1])), strict=True):
        masks = {
            mask
            for (mask, run), counts in before.items()
            for (other, more), rest in after.items()
            if mask == other and run + more <= 3  # both sides count this cell
            for total in [half + _DIGIT[mask]]
            if any(counts >> n & rest >> total - n & 1 for n in range(total + 1))
        }
        kept.append(sum(masks))
    return tuple(kept)


def _owed(known: Sequence[int]) -> dict[int, int]:
    return {mask: len(known) // 2 - known.count(mask) for mask in (OFF, ON)}


class FittingLine(Reasoner):
    """A line's count with its triples, while it lacks so few of one of the digits."""

    def __init__(self, premises: Sequence[Premise], lacking: range, weight: float) -> None:
        super().__init__(premises)
        self.lacking, self.weight, self.in_chains = lacking, weight, lacking[0] == 1
        self.technique = _LAST_OF_A_DIGIT if lacking[0] == 1 else _FITTING_A_LINE

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return _fitting(known) if min(_owed(known).values()) in self.lacking else known

    def reasons(self, scene: Scene) -> list[Message]:
        owed = _owed(self.known(scene.masks))
        more = say("line.more", "{n:word} more {digit}{n||s}")
        lacks = listed(more(n=n, digit=_DIGIT[mask]) for mask, n in owed.items())
        needs = say("line.needs", "{line} needs {lacks}", line=scene.subject, lacks=lacks)
        if not scene.strikes:
            unfit = say("line.unfit", "{needs}, which cannot fit without three alike together")
            return [unfit(needs=needs)]
        last = min(owed, key=owed.__getitem__)
        if owed[last] > 1:
            every = say("line.every", "in every way to fit them without three alike together, {it}")
            return [needs, every(it=scene.facts)]
        left = dict(zip(self.spots, _fitting(self.known(scene.masks)), strict=True))
        places = scene.listed([spot for spot in scene.having(EITHER) if left[spot] & last], "or")
        only = say("line.last", "to avoid three alike together, the {digit} must go in {places}")
        return [needs, *scene.so(only(digit=_DIGIT[last], places=places))]


class OneGap(Tallying):
    """A line's one gap catches the eye, while a fuller count must be looked for."""

    technique = LAST_CELL
    weight = 1.1
    counts = in_chains = False

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return super().narrowed(known) if known.count(EITHER) == 1 else known


class Balance(Count):
    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        tally = Tallying(premise, self.number)
        tally.technique, tally.weight, tally.counts = COUNTING, 1.4, False
        return OneGap(premise, self.number), tally

    def reasons(self, scene: Scene) -> list[Message]:
        mask = max((OFF, ON), key=lambda mask: len(scene.having(mask)))
        said = say("balance.full", "{line} already has its {n:word} {digit}{n||s}")
        if not scene.strikes:
            said = say("balance.over", "{line} has {n:word} {digit}s, which is too many")
        return scene.so(said(line=scene.subject, n=len(scene.having(mask)), digit=_DIGIT[mask]))


class Balanced(Rule):
    name = "balanced"
    sentence = "Every row and every column has as many 0s as 1s."
    more = "Two rows, or two columns, may be the same."
    needs = (Bits, NoTriples)
    suppose_from = 3.0

    def check(self, puzzle: Puzzle) -> None:
        if puzzle.grid.rows % 2 or puzzle.grid.cols % 2:
            raise InputError(
                f"a line needs as many 0s as 1s, so both sides must be even, not {puzzle.grid}"
            )

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(LinesDiffer.name not in puzzle.rules)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for name, cells in (*ROWS.of(puzzle), *COLUMNS.of(puzzle)):
            yield Balance(cells, len(cells) // 2, unit=name)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        triples = {p.spots: p for p in notebook.premises if isinstance(p.condition, NoTriple)}
        for line in premises:
            own = [line, *(triples[line.spots[at : at + 3]] for at in range(len(line.spots) - 2))]
            yield FittingLine(own, range(1, 2), 2.0)
            yield FittingLine(own, range(2, 4), 2.6)


class Unlike(Reasoner):
    """Two lines cannot agree to the end. Counting fills a line's last cell before this could."""

    technique = idea(
        "duplicate lines", "A nearly full line must not be finished as a copy of another."
    )
    weight = 2.4

    def narrowed(self, known: Known) -> Sequence[int] | None:
        half = len(known) // 2
        return None if known[:half] == known[half:] and EITHER not in known else known


class NearCopy(Unlike):
    """The premises are a line's count, a finished line's, and that they differ."""

    def narrowed(self, known: Known) -> Sequence[int] | None:
        line, model = known[: len(known) // 2], known[len(known) // 2 :]
        if line.count(EITHER) != 2 or EITHER in model or any(_owed(model).values()):
            return known
        if set(_owed(line).values()) != {1} or not all(map(int.__and__, line, model)):
            return known
        return [*(a ^ b if a == EITHER else a for a, b in zip(line, model, strict=True)), *model]

    def reasons(self, scene: Scene) -> list[Message]:
        line, model = (scene.about(premise).subject for premise in self.premises[:2])
        said = say(
            "copy.near",
            "{line} needs a 0 and a 1, and one way round they would make it a copy of {model}",
        )
        return scene.so(said(line=line, model=model))


class Different(Condition):
    """The spots are one line and then another."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[: len(values) // 2] != values[len(values) // 2 :]

    def encode(self, encoder: Encoder) -> None:
        ones, half = [encoder.on[spot] for spot in self.spots], len(self.spots) // 2
        differences = [encoder.flag() for _ in range(half)]
        encoder.clause(differences)
        for differs, a, b in zip(differences, ones[:half], ones[half:], strict=True):
            encoder.clause((-differs, a, b))
            encoder.clause((-differs, -a, -b))

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Unlike([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        return [say("copy.same", "{lines} are the same", lines=scene.subject)]


class LinesDiffer(Rule):
    name = "distinct-lines"
    aliases = ("unique", "unique-lines", "unique-rows-and-columns")
    heading = "Distinct lines"
    sentence = "No two rows are the same, and no two columns are the same."
    needs = (Balanced,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for units in (ROWS, COLUMNS):
            for (a, first), (b, second) in combinations(enumerate(units.cells(puzzle), 1), 2):
                yield Different(first + second, unit=units.several(numbers=(a, b)))

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        counts = {p.spots: p for p in notebook.premises if isinstance(p.condition, Balance)}
        for pair in premises:
            half = len(pair.spots) // 2
            for lines in permutations((counts[pair.spots[:half]], counts[pair.spots[half:]])):
                yield NearCopy([*lines, pair])
