"""A rule that a puzzle or book file defines. It is plain data, and equal to any defined alike."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import combinations, pairwise

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.clues.variants.paths import ARROWS, THERMOMETERS, EndedLines
from gridpress.kinds.layers.cells import Digits
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, Step
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.rules.own.encoding import Items, Tables, TooManyRows, Unknown, known
from gridpress.rules.own.evaluating import Names, Size, Undefined, holds, size_of, value_of
from gridpress.rules.own.matching import Matches, regex_in
from gridpress.rules.own.parsing import Expression, Sort, parse
from gridpress.rules.variants.digits import VARIANTS

MOVES: Mapping[str, tuple[Message, tuple[Step, ...]]] = {  # half of each, so a pair comes once
    "neighbours": (word("a pair of neighbours"), ((0, 1), (1, 0))),
    "king-moves": (word("a king’s move"), ((0, 1), (1, -1), (1, 0), (1, 1))),
    "knight-moves": (word("a knight’s move"), ((1, -2), (1, 2), (2, -1), (2, 1))),
}
# What these say lies in a pairing, a direction or a letter, which a formula could not see.
_UNSUITED = ("clone", "indexer", "friendly-cell", "signs", "magic-square")
KINDS: Mapping[str, ClueKind] = {
    kind.name.replace(" ", "-"): kind
    for rule in VARIANTS
    if (kind := rule.reads) and not kind.name.endswith(_UNSUITED)
}
_ROMAN = {"X": 10, "V": 5}
_IN_ANY_ORDER = ("sum", "product", "min", "max", "len", "different", "in")


@dataclass(slots=True, eq=False)
class Obeys(Condition):
    """The formula is true of the spots' digits, which it calls `digits`, or `a` and `b`."""

    formula: Expression
    constants: Names
    either_way: bool = False  # it must also be true of them backward

    def holds(self, values: Sequence[int]) -> bool:
        orders = (values, values[::-1]) if self.either_way else (values,)
        return all(holds(self.formula, _named(each, self.constants)) for each in orders)

    def encode(self, encoder: Encoder) -> None:
        digits = [encoder.digit[spot] for spot in self.spots]
        if len(digits) == 2:
            allowed = encoder.shared(self.likeness(), lambda: cache(lambda *pair: self.holds(pair)))
            encoder.pair(digits[0], digits[1], allowed)
            return
        names: dict[str, Unknown | Items] = {
            name: [*map(known, value)] if isinstance(value, tuple) else known(value)
            for name, value in self.constants.items()
        }

        def cuts(true: Sequence[bool]) -> Iterator[list[Lit]]:
            taken = [next(item for item in each.items() if true[item[1]]) for each in digits]
            if not self.holds([value for value, _ in taken]):
                yield [-lit for _, lit in taken]

        try:
            for each in (digits, digits[::-1]) if self.either_way else (digits,):
                Tables(encoder, names | {"digits": each}).state(self.formula)
        except TooManyRows:
            encoder.lazily(cuts)

    def likeness(self) -> Hashable:
        return self.formula, tuple(self.constants.items()), self.either_way


def _named(digits: Sequence[int], constants: Names) -> Names:
    return {**constants, "digits": tuple(digits), "a": digits[0], "b": digits[-1]}


def formula_in(key: str, text: str, on: str) -> Expression:
    """The formula under one of its keys, in a rule that reads `on`. Raises InputError."""
    names = {"digits": Sort.LIST} if key == "whole" else {"a": Sort.NUMBER, "b": Sort.NUMBER}
    if on in KINDS:
        names["value"] = Sort.LIST if KINDS[on].value_key == "digits" else Sort.NUMBER
    return parse(text, names | {"n": Sort.NUMBER})


@dataclass(unsafe_hash=True)  # never changed, but a rule such as doublers alters a copy
class OwnRule(Rule):
    name: str
    on: str  # a key of KINDS or of MOVES
    pairs: str
    whole: str
    sentence: str = field()
    heading: str = field()
    pattern: int  # which of the patterns for setters' own lines it has, from 1
    matches: str = ""  # a regular expression
    any_two: str = ""
    places: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)  # by key

    more = "The arrow on the line shows which way to read it."
    needs = (Digits,)
    suits_overlap = True
    whole_line = True

    @property
    def reads(self) -> ClueKind | None:  # type: ignore[override]
        return KINDS.get(self.on)  # not a field, since a kind would lose its identity in a pickle

    @cached_property
    def formulas(self) -> Mapping[str, Expression]:
        texts = {"pairs": self.pairs, "whole": self.whole, "any-two": self.any_two}
        return {key: formula_in(key, text, self.on) for key, text in texts.items() if text}

    @property
    def numbered(self) -> bool:  # type: ignore[override]
        return any(formula.uses("value") for formula in self.formulas.values())

    def say(self, **blanks: object) -> Message:
        """In a blank, the setter's words are never searched for blanks themselves."""
        return Message("text", "{sentence}", {"sentence": self.sentence})

    def messages(self, puzzle: Puzzle) -> list[Message]:
        arrowed = self.reads is LINES and any(clue.origin for clue in puzzle.read_by(self.name))
        return [self.say(), *self.say_more(arrowed)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        if self.on in MOVES:
            unit, moves = MOVES[self.on]
            formula, constants = self.formulas["pairs"], self._constants(None, puzzle)
            for cell in puzzle.board.cells:
                for other in puzzle.board.among(puzzle.grid.reach(cell, moves)):
                    yield Obeys((cell, other), formula, constants, True, unit=unit)
        for clue in puzzle.read_by(self.name):
            cells, constants = _cells(clue), self._constants(clue, puzzle)
            either_way = isinstance(self.reads, EndedLines)  # nothing shows where one starts
            for key, formula in self.formulas.items():
                for spots in _READ_BY[key](cells):
                    yield Obeys(
                        spots, formula, constants, either_way or key == "any-two", clue=clue
                    )
            for way in (1, -1)[: 1 + either_way] if self.matches else ():
                yield Matches(_once_round(cells)[::way], regex_in(self.matches), clue=clue)

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        """With an origin, a line keeps its direction."""
        return replace(clue, origin=clue.origin or clue.cells[:1]) if self.reads is LINES else clue

    def in_reading_order(self, clue: Clue) -> bool:
        """Whether the clue's cells have no order but that of the page, as a cage's have."""
        drawn = self.reads in (LINES, ARROWS, THERMOMETERS) or isinstance(self.reads, EndedLines)
        return len(clue.origin) > 1 or not (drawn or clue.origin or len(clue.cells) == 1)

    def _constants(self, clue: Clue | None, puzzle: Puzzle) -> Names:
        side = {"n": puzzle.overlap.side if puzzle.overlap else puzzle.grid.rows}
        if not (clue and self.reads and self.numbered):
            return side
        value = _ROMAN.get(str(clue.value)) if self.on == "xv" else clue.value
        if not isinstance(value, int | tuple):
            raise InputError(
                f"{self.reads.describe(clue)} needs a number, since the rule {self.name} uses value"
            )
        return {**side, "value": value}

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        if not (self.whole or self.matches) and not _cells(clue)[1:]:
            return "has no two cells"
        readers = (rule for rule in puzzle.defined if rule.name in clue.rules)
        ignoring = sum(isinstance(rule, OwnRule) and not rule.numbered for rule in readers)
        if clue.number is not None and ignoring == len(clue.rules):
            return "has a number that its formula never uses"
        return None

    def check_formulas(self, puzzle: Puzzle, digits: range) -> None:
        """Raises InputError if a formula could outgrow the limit, or can never be worked out."""
        if self.matches and digits[-1] > 9:
            cause = f"the rule {self.name} matches digits side by side, so they must be below 10"
            raise InputError(cause, self.places.get("matches", ""))
        for clue in puzzle.read_by(self.name) if self.reads else (None,):
            constants = self._constants(clue, puzzle)
            length = len(_once_round(_cells(clue))) if clue else 2
            sizes = {name: _size(value) for name, value in constants.items()}
            sizes |= dict.fromkeys("ab", Size(digits[-1]))
            sizes["digits"] = Size(digits[-1], length=length)
            for key, formula in self.formulas.items():
                with self._blamed(key, clue):
                    size_of(formula, sizes)
                    _check_defined(formula, _named([digits[-1]] * length, constants))

    @contextmanager
    def _blamed(self, key: str, clue: Clue | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            which = f", for {self.reads.describe(clue)}" if clue and self.reads else ""
            cause = f"in the rule {self.name}{which}: {error.cause}"
            raise InputError(cause, self.places.get(key, "")) from None

    def directed(self, clue: Clue, puzzle: Puzzle, digits: range) -> bool:
        """Whether the order of the clue's cells may matter. Call `check_formulas` first."""
        if self.matches or (self.whole and _has_order(self.formulas["whole"])):
            return True
        if not self.pairs:
            return False
        pair = Obeys((), self.formulas["pairs"], self._constants(clue, puzzle))
        return any(pair.holds((a, b)) != pair.holds((b, a)) for a, b in combinations(digits, 2))


def _cells(clue: Clue) -> Cells:
    """An arrow's long bulb comes whole, before its shaft."""
    return (*clue.origin, *clue.cells[1:]) if clue.cells[0] in clue.origin else clue.cells


def _once_round(cells: Cells) -> Cells:
    return cells[:-1] if cells[1:] and cells[0] == cells[-1] else cells


_READ_BY: Mapping[str, Callable[[Cells], Iterable[Cells]]] = {
    "pairs": pairwise,
    "whole": lambda cells: (_once_round(cells),),
    "any-two": lambda cells: combinations(dict.fromkeys(cells), 2),
}


def _size(value: object) -> Size:
    numbers = value if isinstance(value, tuple) else (value,)
    return Size(max(map(abs, numbers)), signed=min(numbers) < 0, length=len(numbers))


def _has_order(term: Expression) -> bool:
    if term.op == "name":
        return term.text == "digits"
    plain = term.op in _IN_ANY_ORDER
    return any(_has_order(part) for part in term.parts if not (plain and part.op == "name"))


def _varies(term: Expression) -> bool:
    if term.op == "len" and term.parts[0].op == "name":
        return False
    return term.text in ("a", "b", "digits") or any(map(_varies, term.parts))


def _check_defined(term: Expression, names: Names) -> None:
    """An index or a divisor that fails whatever the digits are is a slip, unless it is guarded."""
    for part in term.parts:
        _check_defined(part, names)
        if term.op in ("and", "or") and (_varies(part) or holds(part, names) == (term.op == "or")):
            return
    if term.op == "index" and term.parts[0].op == "name":
        deciding, cause = term.parts[1:], "the list has no such place; the first is 0"
    elif term.op in ("/", "//", "%"):
        deciding, cause = term.parts[1:], "this divides by zero"
    else:
        return
    if not any(map(_varies, deciding)):
        try:
            if term.op == "index" or not value_of(deciding[0], names):
                value_of(term, names)
        except Undefined:
            raise term.error(cause) from None
