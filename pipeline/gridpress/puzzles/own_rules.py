"""A setter's own rules on a puzzle: which of them it takes, and their part in normalising.

Formulas are loaded only for a puzzle that has some.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.puzzle import Puzzle, rules_named
from gridpress.model.rule import Rule
from gridpress.puzzles.registry import find_genre, values_of, with_defined

if TYPE_CHECKING:
    from gridpress.rules.own.rule import OwnRule


def merged(*lists: Iterable[Rule]) -> tuple[Rule, ...]:
    """Of two rules with one name, the later stays."""
    return tuple({rule.name.replace("-", ""): rule for each in lists for rule in each}.values())


def fitting(genre: Genre, rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """No rule of ours suits Hidoku, but its setters may know of one."""
    return tuple(rule for rule in rules if replace(genre, takes_variants=True).takes(rule))


def knowing(genre: Genre, rules: Iterable[Rule]) -> Genre:
    """The genre, with those of the rules that fit it among its variants."""
    own = fitting(genre, rules)
    return with_defined(genre, own) if own else genre


def offered(puzzle: Puzzle, rules: tuple[Rule, ...]) -> Puzzle:
    """The puzzle with these rules to draw on. Its own come first; `normalise` drops idle ones."""
    if not rules or puzzle.genre is None:
        return puzzle
    own = {rule.name for rule in puzzle.defined}
    others = fitting(find_genre(puzzle.genre), (rule for rule in rules if rule.name not in own))
    return replace(puzzle, defined=merged(others, puzzle.defined))


def with_own_rules_checked(puzzle: Puzzle) -> Puzzle:
    """The last step of `normalise`, for a puzzle that defines rules. Raises InputError."""
    named = rules_named(puzzle)
    # Unexplained marks may yet be read by a rule that is idle now.
    rules = [r for r in _own(puzzle) if r.name in named or (r.reads and puzzle.unclaimed)]
    remarks = [r for rule in rules for r in _name_remarks(rule, puzzle) if r not in puzzle.remarks]
    digits = values_of(puzzle)
    for rule in rules:
        rule.check_formulas(puzzle, digits)
    clues = {_respelt(clue, puzzle) for clue in puzzle.clues}
    return replace(
        puzzle,
        defined=tuple(_in_distinct_patterns(rules, named)),
        clues=tuple(sorted(clues, key=Clue.order)),
        remarks=(*puzzle.remarks, *remarks),
    )


def _own(puzzle: Puzzle) -> tuple["OwnRule", ...]:
    return cast("tuple[OwnRule, ...]", puzzle.defined)


def _name_remarks(rule: "OwnRule", puzzle: Puzzle) -> Iterator[str]:
    """A setter's rule outranks ours for the same clues, so that a new rule breaks no old file."""
    genre = find_genre(puzzle.genre or "")
    usual = {kind.default_rule for kind in genre.kinds.values()}
    for ours in (*genre.rules, *genre.variants):
        if ours.name.replace("-", "") == rule.name.replace("-", ""):
            if not ours.reads or ours.name in usual:
                cause = f"{genre.title} has a rule called {ours.name}; give yours another name"
                raise InputError(cause, rule.places.get("name", ""))
            yield f"{rule.name} means what is defined here, and not gridpress's rule of that name"


def _is_directed(clue: Clue, puzzle: Puzzle) -> bool:
    readers = (rule for rule in _own(puzzle) if rule.name in clue.rules)
    return any(rule.directed(clue, puzzle, values_of(puzzle)) for rule in readers)


def _respelt(clue: Clue, puzzle: Puzzle) -> Clue:
    """A line keeps its start only if that matters."""
    from gridpress.kinds.clues.lines import LINES, undirected

    if clue.kind != LINES.name or not clue.origin or _is_directed(clue, puzzle):
        return clue
    return replace(clue, cells=undirected(clue.cells), origin=())


def _in_distinct_patterns(rules: list["OwnRule"], named: set[str]) -> Iterator["OwnRule"]:
    from gridpress.kinds.clues.own_lines import PATTERNS

    free = list(range(1, len(PATTERNS) + 1))
    for rule in rules:
        if rule.pattern and rule.name in named:
            if not free:
                raise InputError(
                    f"a puzzle may have {len(PATTERNS)} line rules of its own at most, "
                    "or their lines could not be told apart"
                )
            rule = rule if rule.pattern in free else replace(rule, pattern=free[0])
            free.remove(rule.pattern)
        yield rule


def counts_on_reading_order(puzzle: Puzzle) -> bool:
    """Whether turning the grid would change what a rule of its own asks, as of a cage."""
    by_name = {rule.name: rule for rule in _own(puzzle)}
    return any(
        by_name[name].in_reading_order(clue) and _is_directed(clue, puzzle)
        for clue in puzzle.clues
        for name in clue.rules
        if name in by_name
    )


def formulas_of(puzzle: Puzzle) -> list[str]:
    """What its own rules mean, whatever their words and looks."""
    said = (f"{rule.name}:{rule.on}:{rule.pairs}:{rule.whole}" for rule in _own(puzzle))
    return sorted(text.replace(" ", "") for text in said)
