"""The genres that we know, and how names lead to them and their rules."""

import re
from functools import lru_cache

from gridpress.genres.heyawake import HEYAWAKE
from gridpress.genres.hitori import HITORI
from gridpress.genres.kurodoko import KURODOKO
from gridpress.genres.masyu import MASYU
from gridpress.genres.minesweeper import MINESWEEPER
from gridpress.genres.nurikabe import NURIKABE
from gridpress.genres.skyscrapers import SKYSCRAPERS
from gridpress.genres.slitherlink import SLITHERLINK
from gridpress.genres.smullyanic_dynasty import SMULLYANIC_DYNASTY
from gridpress.genres.sudoku import SUDOKU
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule

_ALL = (
    SMULLYANIC_DYNASTY,
    HITORI,
    HEYAWAKE,
    KURODOKO,
    NURIKABE,
    MINESWEEPER,
    SLITHERLINK,
    MASYU,
    SKYSCRAPERS,
    SUDOKU,
)
GENRES = {genre.name: genre for genre in _ALL}


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def _plain(name: str) -> str:
    return "".join(_words(name))


_BY_NAME = {
    _plain(name): genre for genre in GENRES.values() for name in (genre.name, *genre.aliases)
}


def find_genre(name: str) -> Genre:
    """The genre by any of its names, whatever their case, spaces and hyphens."""
    if genre := _BY_NAME.get(_plain(name)):
        return genre
    raise unknown("genre", name, GENRES)


def genre_named_in(title: str) -> Genre | None:
    """The genre that a title names, if it names exactly one."""
    words = _words(title)
    phrases = ("".join(words[i : i + n]) for i in range(len(words)) for n in range(1, 5))
    named = {_BY_NAME[phrase] for phrase in phrases if phrase in _BY_NAME}
    return named.pop() if len(named) == 1 else None


def genre_of(puzzle: Puzzle) -> Genre:
    if puzzle.genre is None:
        raise InputError("this is a drawing with no genre; name one with --genre")
    return GENRES.get(puzzle.genre) or find_genre(puzzle.genre)


@lru_cache(maxsize=512)  # settling asks once for every clue
def find_rule(genre: Genre, name: str) -> Rule:
    """One of the genre's variant rules."""
    wanted = _plain(name)
    for rule in genre.variants:
        if wanted in map(_plain, (rule.name, *rule.aliases)):
            return rule
    if not genre.variants:
        raise InputError(f"{genre.title} takes no variant rules, so '{name[:60]}' cannot apply")
    raise unknown("rule", name, (rule.name for rule in genre.variants))


def variants_of(puzzle: Puzzle) -> list[Rule]:
    """The variant rules in force: those that the puzzle or any of its clues names."""
    variants = genre_of(puzzle).variants
    if not variants:
        return []
    named = {*puzzle.rules, *[name for clue in puzzle.clues for name in clue.rules]}
    return [rule for rule in variants if rule.name in named]


def rules_of(puzzle: Puzzle) -> list[Rule]:
    return [*genre_of(puzzle).rules, *variants_of(puzzle)]


def values_of(puzzle: Puzzle) -> range:
    """What one spot of this puzzle's answer may hold."""
    values = genre_of(puzzle).values(puzzle.grid)
    for rule in variants_of(puzzle):
        values = rule.digits(values)
    return values
