"""Lines that hold each letter once, with their other cells empty."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from gridpress.kinds.clues.letters import GIVEN_LETTERS, LETTER_COUNT, OUTSIDE_LETTERS, letter_count
from gridpress.kinds.layers.letters import SparseLetters
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.latin.distinct import numbered

EMPTY = 1  # as a mask


class LettersInLines(Rule):
    name = "rows-and-columns"
    sentence = "Every row and every column holds each of the letters A to {last} exactly once."
    needs = (SparseLetters, LETTER_COUNT)
    looks_at = ("given", "outside")

    def check(self, puzzle: Puzzle) -> None:
        grid, count = puzzle.grid, letter_count(puzzle)
        if grid.rows != grid.cols:
            raise InputError(f"the grid is {grid}, but must be a square")
        if not puzzle.of_kind(LETTER_COUNT.name):
            raise InputError("the puzzle does not say which letters it uses; add letters: A-D")
        if grid.rows < 2:
            raise InputError(f"a {grid} grid is too small to hold two letters")
        most = min(grid.rows, 26)
        if not 2 <= count <= most:
            raise InputError(f"a {grid} grid takes from 2 to {most} letters, not {count}")
        for kind in (GIVEN_LETTERS, OUTSIDE_LETTERS):
            for clue in puzzle.of_kind(kind.name):
                if not 0 < (clue.number or 0) <= count:
                    last = kind.token(count)
                    raise InputError(f"{kind.describe(clue)} is not a letter from A to {last}")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for kind, lines in (("row", puzzle.grid.row_cells), ("column", puzzle.grid.col_cells)):
            for number, line in enumerate(lines, 1):
                yield EachLetterOnce(line, letter_count(puzzle), unit=numbered(kind, number))


@dataclass(slots=True, eq=False)
class EachLetterOnce(Condition):
    letters: int

    @property
    def unrepeated(self) -> int:
        return ~EMPTY

    def holds(self, values: Sequence[int]) -> bool:
        return sorted(filter(None, values)) == list(range(1, self.letters + 1))

    def could_hold(self, values: Sequence[int | None]) -> bool:
        written = list(filter(None, values))
        return len(set(written)) == len(written) >= self.letters - values.count(None)

    def encode(self, encoder: Encoder) -> None:
        for value in range(self.letters + 1):
            times = 1 if value else len(self.spots) - self.letters
            encoder.count([encoder.digit[s].get(value, FALSE) for s in self.spots], times, times)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        letters, gaps = range(1, self.letters + 1), len(self.spots) - self.letters
        yield NoLetterTwice([premise])
        yield FewPlaces(premise, gaps, "hidden single", 1.2, combinations(letters, 1))
        yield AllGapsFound(premise, gaps)
        yield FewPlaces(premise, gaps, "counting empty cells", 2.0, [(0,)])
        yield FewPlaces(premise, gaps, "hidden pair", 3.0, combinations(letters, 2))
        yield FewPlaces(premise, gaps, "hidden triple", 3.2, combinations(letters, 3))


class NoLetterTwice(Reasoner):
    technique = "no repeat"
    routine = True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        settled = [mask for mask in known if mask != EMPTY and not is_open(mask)]
        if len(set(settled)) < len(settled):
            return None
        return [mask & ~sum(settled) if is_open(mask) else mask for mask in known]

    def reasons(self, scene: Scene) -> list[Message]:
        """Only for a break: a letter is struck from its line without a word."""
        for letter in values_in(scene.notebook.start[self.spots[0]] & ~EMPTY):
            if (twins := scene.having(1 << letter))[1:]:
                said = say("letters.twice", "{unit} has {digit:a} in both {cells}", digit=letter)
                return [said(unit=scene.subject, cells=scene.names(twins[:2]))]
        return []


class FewPlaces(Reasoner):
    """Some letters, or the empty cells, have only as many places in the line as they need."""

    def __init__(
        self, line: Premise, gaps: int, name: str, weight: float, sets: Iterable[Sequence[int]]
    ) -> None:
        super().__init__([line])
        self.technique, self.weight, self.in_chains = name, weight, weight < 3
        self.needs = {mask_of(each): len(each) if each[0] else gaps for each in sets}

    def _tight(self, known: Known) -> tuple[int, list[int]]:
        """The first values that fill their places, or have too few, and those places."""
        for values, need in self.needs.items():
            places = [at for at, mask in enumerate(known) if mask & values]
            if len(places) < need or (
                len(places) == need and any(known[at] & ~values for at in places)
            ):
                return values, places
        return 0, []

    def narrowed(self, known: Known) -> Sequence[int] | None:
        values, places = self._tight(known)
        if len(places) < self.needs.get(values, 0):
            return None
        return [mask & values if at in places else mask for at, mask in enumerate(known)]

    def briefly(self, scene: Scene) -> Message:
        said = say("letters.forced", "no other place in {unit}", unit=scene.subject)
        whole = scene.but(strikes=self.look(scene.masks) or ()).only(dict(scene.strikes))
        return (whole if whole.strikes else scene).because(said)

    def reasons(self, scene: Scene) -> list[Message]:
        values, places = self._tight(self.known(scene.masks))
        cells, need = scene.names(self.spots[at] for at in places), self.needs[values]
        if values == EMPTY:
            said = say("letters.gaps", "{unit} needs {gaps}, and only {cells} can be empty")
            if not places:
                said = say("letters.no-gap", "{unit} needs {gaps}, and has no place for one")
            return scene.so(said(unit=scene.subject, gaps=counted(need, "empty cell"), cells=cells))
        if len(places) < need:
            said = say("letters.none", "{unit} has no place for {digits:a}")
        elif need == 1:
            said = say(
                "letters.single", "{name}: the only place for {digits:a} in {unit} is {cells}"
            )
        else:
            said = say("letters.set", "{name}: in {unit}, {digits} fit only {cells}")
        said = said(name=word(self.technique), unit=scene.subject, digits=values_in(values))
        return [said(cells=cells), *[scene.conclusion] * (need > 1)]


class AllGapsFound(Reasoner):
    technique = idea(
        "counting empty cells",
        "A line has a fixed number of empty cells. Once it has them, the rest hold letters; and if "
        "only that many can be empty, they are.",
    )
    weight = 2.0

    def __init__(self, line: Premise, gaps: int) -> None:
        super().__init__([line])
        self.gaps = gaps

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if (found := known.count(EMPTY)) != self.gaps:
            return known if found < self.gaps else None
        return [mask & ~EMPTY or mask for mask in known]

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            said = say("letters.many-gaps", "{unit} has too many empty cells")
        elif self.gaps:
            said = say("letters.all-gaps", "{unit} already has its {gaps}")
        else:
            said = say("letters.full", "{unit} has only as many cells as letters")
        return scene.so(said(unit=scene.subject, gaps=counted(self.gaps, "empty cell")))
