"""The keys and values of `read-as`, checked and given one spelling."""

import re
from collections.abc import Mapping

from gridpress.kinds import colours
from gridpress.kinds.picking import DECORATION, DIAGONALS, UNDRAWN, UNKNOWN, role_key, words_of
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import ReadAs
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
            raise InputError(f"read-as {UNDRAWN} takes only 'harmless'; add a rule with --rules")
        if not word and genre is None:
            raise InputError(f"read-as {given[:60]} needs a genre; name one with --genre")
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


def _sort_read(
    sort: str, names: tuple[str, ...], genre: Genre, kinds: Mapping[str, ClueKind]
) -> str:
    """Shading and symbols may be clues of several kinds, and then the rule says which."""
    rules = [find_rule(genre, name) for name in names]
    if sort in _ROLES and sort not in kinds and rules[0].reads:
        sort = rules[0].reads.key
    for rule in rules:
        if (rule.reads.key if rule.reads else DIAGONALS) != sort:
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
