"""Any genre's own rule, as a variant of another genre that has what the rule reads.

The borrowed rule is a copy under the name `genre.rule`, so it is proved and explained as at home.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import cache, partial
from typing import TypeVar

from gridpress.kinds.clues.numbers import CellNumbers
from gridpress.kinds.clues.rooms import ROOMS, WALLS
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.division import Division
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.grid import cell_name
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.layer import Layer, Terms
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles.registry import GENRES, find_genre, genre_of

Part = TypeVar("Part")

_NO_CONDITION = ("sentence", "more", "suppose_from", "square")  # words, grading and sizes
_LOOKS = {
    "pearl": {"circle"},
    "moon or sun": {"circle"},
    "coloured circle": {"circle", "number"},
    "plain black cell": {"fill"},
    "coloured clue": {"fill", "number"},
    "grey cell": {"fill"},
    "room number": {"number"},
    "arrow clue": {"number"},
}
"""What the clues in cells are drawn with. A kind that is not here may look like any other."""


class WholeGenre(Rule):
    """It only stands for the rules that it implies, and those are what a puzzle keeps."""

    shorthand = True

    def __init__(self, name: str, implies: tuple[str, ...]) -> None:
        self.name, self.implies, self.sentence = name, implies, ""

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return ()


def with_presumed(rule: Rule, home: Genre) -> list[Rule]:
    """The rule and all that it takes for granted, in their genre's order."""
    found = [rule]
    for each in found:
        classes = tuple(need for need in each.needs if isinstance(need, type))
        presumed = (r for r in home.rules if r.name in each.presumes or isinstance(r, classes))
        found += [other for other in presumed if other not in found]
    return [each for each in home.rules if each in found]


def kinds_read(rule: Rule, home: Genre) -> list[ClueKind]:
    parts = (*rule.needs, *vars(rule).values())
    names = {*rule.looks_at, *(part.name for part in parts if isinstance(part, ClueKind))}
    names |= {WALLS.name} if ROOMS.name in names else set()  # a drawing of rooms may have some
    return [kind for kind in home.clues if kind.name in names]


def borrowed(host: Genre, name: str) -> Rule | None:
    """What a genre's name, `genre.rule` or a rule's bare name adds. None if nothing is so called.

    Raises InputError, which says why, if it does not fit.
    """
    first, dot, last = name.strip().lower().partition(".")
    try:
        home = find_genre(first)
    except InputError:
        return None if dot else _by_bare_name(host, first)
    if not dot:
        if home.name != first and (other := next(iter(_called(first)), None)):
            raise InputError(f"write {home.name} for the genre, or {other[0].name}.{first}")
        return _whole(host, home)
    if not (rule := next((each for each in home.rules if each.name == last), None)):
        raise unknown("rule", name, [f"{home.name}.{each.name}" for each in home.rules])
    return _lent(host, home, rule)


def lendable_to(host: Genre) -> Iterator[Rule]:
    """A whole genre where all of it fits, and else those of its rules that do."""
    for home in GENRES.values():
        if not any(_serves(own, layer) for own in host.layers for layer in home.layers):
            continue
        try:
            yield _whole(host, home)
        except InputError:
            for rule in home.rules:
                with suppress(InputError):
                    yield _lent(host, home, rule)


def _called(name: str) -> list[tuple[Genre, Rule]]:
    return [(home, r) for home in GENRES.values() for r in home.rules if r.name == name]


def _by_bare_name(host: Genre, name: str) -> Rule | None:
    meanings: dict[object, Rule] = {}
    refusals = []
    for home, rule in _called(name):
        try:
            meanings.setdefault(_meaning(rule), _lent(host, home, rule))
        except InputError as error:
            refusals.append(error)
    if len(meanings) > 1:
        names = " or ".join(rule.name for rule in meanings.values())
        raise InputError(f"several genres have a rule {name}; write {names}")
    if refusals and not meanings:
        raise refusals[0]
    return next(iter(meanings.values()), None)


@cache
def _whole(host: Genre, home: Genre) -> Rule:
    if not (lacking := [rule for rule in home.rules if not _has(host, home, rule)]):
        raise InputError(f"{host.title} has the rules of {home.title} already")
    return WholeGenre(home.name, tuple(_lent(host, home, rule).name for rule in lacking))


@cache
def _lent(host: Genre, home: Genre, rule: Rule) -> Rule:
    name = f"{home.name}.{rule.name}"
    if _has(host, home, rule):
        raise InputError(f"{host.title} has the rule {rule.name} already")
    together = with_presumed(rule, home)
    kinds = [*dict.fromkeys(kind for each in together for kind in kinds_read(each, home))]
    for why in (why for each in together for why in _lacks(host, home, each)):
        raise InputError(f"the rule {name} does not fit {host.title}, {why}")
    own = {kind.name for kind in host.clues}
    brought = tuple(_in_own_block(kind) for kind in kinds if kind.name not in own)
    for why in _confusions(host, kinds, brought):
        raise InputError(f"the rule {name} does not fit {host.title}, {why}")
    presumed = (each for each in together if each is not rule and not _has(host, home, each))
    return _changed(
        rule,
        name=name,
        heading=f"{rule.name.replace('-', ' ').capitalize()} ({home.title})",
        sentence=_sentence(rule, home),
        aliases=(),
        lender=home.name,
        adds=brought,
        implies=tuple(f"{home.name}.{each.name}" for each in presumed),
        check=partial(_check, name, home, rule, kinds, brought),
    )


def _sentence(rule: Rule, home: Genre) -> str:
    """At home it follows the goal, which may say it all, or tell what its words stand for."""
    layer = home.layers[0]
    if rule.sentence.startswith("It "):
        return f"The {layer.key}{rule.sentence.removeprefix('It')}"
    things = {layer.terms.on.thing, layer.terms.off.thing} - {Terms().on.thing, Terms().off.thing}
    own_words = isinstance(layer, Shading) and any(thing in rule.sentence for thing in things)
    return f"{home.goal} {rule.sentence}".strip() if own_words else rule.sentence or home.goal


def _changed(part: Part, **changes: object) -> Part:
    twin = copy(part)
    vars(twin).update(changes)
    return twin


@cache
def _in_own_block(kind: ClueKind) -> ClueKind:
    """A file's `grid` is for the genre's own clues."""
    key = kind.name.replace(" ", "-") + "s"
    return _changed(kind, key=key) if kind.key == CellKind.key else kind


@cache
def _meaning(rule: Rule) -> object:
    """Equal for two rules that differ only in their words."""
    given = {k: v for k, v in vars(rule).items() if k not in _NO_CONDITION}
    named = {k: v.name if isinstance(v, ClueKind | Layer) else v for k, v in given.items()}
    return type(rule), repr(sorted(named.items()))


def _has(host: Genre, home: Genre, rule: Rule) -> bool:
    return _meaning(rule) in map(_meaning, host.rules) and not any(_lacks(host, home, rule))


def _lacks(host: Genre, home: Genre, rule: Rule) -> Iterator[str]:
    for layer in [each for each in home.layers if each.name in rule.looks_at] or home.layers:
        needs = [need for need in rule.needs if isinstance(need, type) and isinstance(layer, need)]
        if not any(_serves(own, layer) for own in host.layers) or not all(map(host.has, needs)):
            yield f"whose answer has no {layer.name} like that of {home.title}"


def _serves(own: Layer, wanted: Layer) -> bool:
    """A mine is no shaded cell, and digits that run to a room's size are not a sudoku's."""
    if isinstance(own, Division) and isinstance(wanted, Division):
        return True
    return own.name == wanted.name and (isinstance(own, Shading) or type(own) is type(wanted))


def _confusions(host: Genre, kinds: list[ClueKind], brought: Iterable[ClueKind]) -> Iterator[str]:
    for kind in kinds:
        for own in host.clues:
            if own.name == kind.name and not isinstance(own, type(kind)):
                yield f"whose {own.name} clues are of another sort"
    for kind in brought:
        for own in host.kinds.values():
            if own.name == kind.name and own in host.clues:
                continue
            if own.name == kind.name or own.key == kind.key or _looks(own) & _looks(kind):
                yield f"where its {kind.name} clues could be taken for {own.name} clues"


def _looks(kind: ClueKind) -> set[str]:
    if not isinstance(kind, CellKind):
        return set()
    if type(kind) is CellNumbers:
        return {"number"}
    return _LOOKS.get(kind.name, {"number", "circle", "fill"})


def _check(
    name: str,
    home: Genre,
    rule: Rule,
    kinds: list[ClueKind],
    brought: tuple[ClueKind, ...],
    puzzle: Puzzle,
) -> None:
    """Only a puzzle shows what its other borrowed rules bring, and which clues it has."""
    genre = genre_of(puzzle)
    for why in _confusions(genre, kinds, brought):
        raise InputError(f"the rule {name} does not fit this puzzle, {why}")
    only_empty = all(isinstance(each, Shading) or each is THROUGH_CELLS for each in home.layers)
    if puzzle.closed and not only_empty and not any(kind.closes for kind in home.clues):
        raise InputError(f"the rule {name} has no meaning on a grid with holes or blocks")
    for kind in kinds:
        for clue in puzzle.of_kind(kind.name):
            kind.normalise(clue, puzzle)  # the genre may allow values that the rule does not
    in_cells = [c for c in puzzle.clues if isinstance(genre.kinds[c.kind], CellKind)]
    first = {clue.cells: clue for clue in reversed(in_cells)}
    for clue in in_cells:
        other = first[clue.cells]
        pair = {other.kind, clue.kind}
        if brought and len(pair) > 1 and not pair <= {kind.name for kind in home.clues}:
            place = cell_name(clue.cells[0])
            raise InputError(f"{place} has a {other.kind}, so it takes no {clue.kind}")
    rule.check(puzzle)
