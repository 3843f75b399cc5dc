"""The keys and values of `read-as`, checked and given one spelling.

A value is a list of rules. One that takes a number may be given it, as in `whispers:4`.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from gridpress.kinds import colours
from gridpress.kinds.picking import DECORATION, DIAGONALS, UNDRAWN, UNKNOWN, role_key, words_of
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.kinds import ClueKind
from gridpress.model.notices import advised
from gridpress.model.puzzle import ReadAs
from gridpress.model.rule import Rule
from gridpress.model.sheet import Role
from gridpress.puzzles import find_rule

_ROLES = [role_key(role) for role in Role if role not in (Role.CODE, Role.HIGHLIGHT)]
_PLACE = re.compile(r"r-?[0-9]+c-?[0-9]+(-r-?[0-9]+c-?[0-9]+)*")
_Names = tuple[str, ...]
_WORDS: dict[_Names, _Names] = {DECORATION: DECORATION, ("harmless",): DECORATION, UNKNOWN: UNKNOWN}


def keys_of(genre: Genre | None) -> list[str]:
    kinds = genre.kinds.values() if genre else ()
    return [*(kind.key for kind in kinds), *_ROLES, DIAGONALS, UNDRAWN]


def checked(read_as: ReadAs, genre: Genre | None) -> dict[str, tuple[str, ...]]:
    """One spelling, and one pick to a key. Raises InputError for what could never apply."""
    kinds = {kind.key: kind for kind in genre.kinds.values()} if genre else {}
    result = {}
    for given, names in read_as.items():
        if not names:
            continue
        sort, _, picks = given.lower().partition("@")
        sort, keys = "-".join(sort.split()), keys_of(genre)
        word = _WORDS.get(tuple(name.lower() for name in names))
        if not word and sort == UNDRAWN:
            raise InputError(
                advised(f"read-as {UNDRAWN} takes only 'harmless'", "add a rule with --rules")
            )
        if not word and genre is None:
            raise InputError(
                advised(f"read-as {given[:60]} needs a genre", "name one with --genre")
            )
        fitting = [s for s in (sort, f"{sort}s", sort.removesuffix("s")) if s in keys]
        if not fitting:
            raise unknown("sort of mark in read-as", sort, keys)
        sort = fitting[0]
        if word == UNKNOWN:
            sort = next((s for s in fitting if s in kinds), sort)
        elif genre and not word:
            sort = _sort_read(next((s for s in fitting if s in kinds), sort), names, genre, kinds)
        for pick in picks.split(","):
            result[f"{sort}@{_pick(sort, pick.strip())}" if picks else sort] = word or names
    return result


def rule_names(meaning: _Names) -> _Names:
    return tuple(name.partition(":")[0].strip() for name in meaning)


def meant(clue: Clue, meaning: _Names) -> Clue:
    """The clue under a checked meaning. A number that the clue shows is kept."""
    numbers = (int(name.partition(":")[2]) for name in meaning if ":" in name)
    value = next(numbers, None) if clue.value is None else clue.value
    return replace(clue, rules=rule_names(meaning), value=value)


def _check_numbers(sort: str, names: _Names, rules: list[Rule]) -> None:
    numbers = set()
    for name, rule in zip(names, rules, strict=True):
        _, colon, number = map(str.strip, name.partition(":"))
        if colon and not rule.numbered:
            raise InputError(f"read-as {sort}: the rule {rule.name} takes no number")
        if colon and not re.fullmatch(r"[0-9]{1,9}", number):
            raise InputError(
                f"read-as {sort}: '{name[:60]}' needs a whole number, as in {rule.name}:4"
            )
        if rule.numbered:
            numbers.add(int(number) if colon else None)
    if len(numbers) > 1:
        raise InputError(f"read-as {sort}: a clue has one number, so its rules must share it")


def _sort_read(
    sort: str, names: tuple[str, ...], genre: Genre, kinds: Mapping[str, ClueKind]
) -> str:
    """Shading and symbols may be clues of several kinds, and then the rule says which."""
    rules = [find_rule(genre, name) for name in rule_names(names)]
    _check_numbers(sort, names, rules)
    if sort in _ROLES and sort not in kinds and rules[0].reads:
        sort = rules[0].reads.key
    other = rules[0].reads
    read = other.key if other and sort in kinds and other in kinds[sort].stands_for else sort
    for rule in rules:
        if (rule.reads.key if rule.reads else DIAGONALS) != read:
            raise InputError(f"read-as {sort}: the rule {rule.name} does not read these")
    return sort


def _pick(sort: str, pick: str) -> str:
    if sort == UNDRAWN and words_of(pick):
        return "-".join(words_of(pick))
    if sort == DIAGONALS:
        raise InputError(f"read-as {sort} applies to the whole drawing; leave out the @ part")
    if spelt := pick if _PLACE.fullmatch(pick) else colours.spelt(pick):
        return spelt
    raise unknown("colour or cell in read-as", pick, colours.NAMES)
