"""The genres, variant rules and formats as plain values, with no puzzle at hand."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.api.reading import load_text
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES
from gridpress.puzzles.registry import addable_to
from gridpress.puzzles.wording import wording_of

GRID = Grid.of(9, 9)  # sentences that name a digit are worded for this size


@dataclass(frozen=True, slots=True)
class GenreInfo:
    name: str
    title: str
    aliases: tuple[str, ...]
    credit: str
    text: tuple[str, ...]  # the rules as a page prints them
    rules: tuple[str, ...]  # the names of its own rules
    variants: tuple[str, ...]  # the names of the rules that a puzzle may add
    example: str  # a puzzle file
    borrows: tuple[str, ...] = ()  # the genres whose rules it may add, or `genre.rule` for some


@dataclass(frozen=True, slots=True)
class RuleInfo:
    name: str
    title: str
    aliases: tuple[str, ...]
    credit: str
    genres: Mapping[str, tuple[str, ...]]  # each genre that it fits, with its text there
    hybrid: bool = False  # whether it is borrowed from another genre, or is about an added layer


@dataclass(frozen=True, slots=True)
class FormatInfo:
    name: str
    link: bool  # whether a puzzle is one line, as against a file
    genres: Mapping[str, bool]  # whether each comes back whole
    features: Mapping[str, bool]  # the same for cages, titles and the like


def genres() -> list[GenreInfo]:
    """Every genre, by name."""
    return [_genre(GENRES[name]) for name in sorted(GENRES)]


def rules() -> list[RuleInfo]:
    """Every variant rule, by name, once however many genres it fits."""
    return [_rule(fitting) for fitting in _fittings()]


def look_up(name: str) -> list[GenreInfo | RuleInfo]:
    """What goes by this name or alias: skyscrapers is both a genre and a rule."""

    def goes_by(each: Genre | Rule) -> bool:
        return _letters(name) in map(_letters, (each.name, *each.aliases))

    fittings = _fittings()
    found: list[GenreInfo | RuleInfo] = [
        *(_genre(GENRES[each]) for each in sorted(GENRES) if goes_by(GENRES[each])),
        *(_rule(each) for each in fittings if goes_by(each[0][1])),
    ]
    if not found:
        raise unknown("genre or rule", name, {*GENRES, *(each[0][1].name for each in fittings)})
    return found


def formats() -> list[FormatInfo]:
    """Every format, with what it can hold. That is found by writing puzzles and reading them."""
    from gridpress.formats import FORMATS
    from gridpress.formats.abilities import abilities

    names = set(GENRES)
    return [
        FormatInfo(
            name,
            FORMATS[name].link,
            {what: held for what, held in holds.items() if what in names},
            {what: held for what, held in holds.items() if what not in names},
        )
        for name, holds in abilities().items()
    ]


def _genre(genre: Genre) -> GenreInfo:
    from gridpress.puzzles.lending import lendable_to

    text = _text(genre, lambda puzzle: wording_of(puzzle).lines())
    # A page has these only beside the clues that they explain, and an empty grid has none.
    more = (rule.more for rule in genre.rules if "{" not in rule.more)  # a blank needs a puzzle
    unsaid = " ".join(each for each in more if each not in " ".join(text))
    return GenreInfo(
        name=genre.name,
        title=genre.title,
        aliases=genre.aliases,
        credit=genre.credit,
        text=(*text, f"In some puzzles: {unsaid}") if unsaid else text,
        rules=tuple(rule.name for rule in genre.rules),
        variants=tuple(sorted(rule.name for rule in (*genre.variants, *addable_to(genre)))),
        example=genre.example_file,
        borrows=tuple(rule.name for rule in lendable_to(genre)),
    )


def _fittings() -> list[list[tuple[Genre, Rule]]]:
    """For each variant rule, by name, the genres that it fits and its form in each."""
    fitting: dict[str, list[tuple[Genre, Rule]]] = {}
    for name in sorted(GENRES):
        for rule in (*GENRES[name].variants, *addable_to(GENRES[name])):
            fitting.setdefault(rule.name, []).append((GENRES[name], rule))
    return [fitting[name] for name in sorted(fitting)]


def _rule(fitting: Sequence[tuple[Genre, Rule]]) -> RuleInfo:
    texts = {genre.name: _rule_text(genre, rule) for genre, rule in fitting}
    rule = fitting[0][1]
    hybrid = all(each not in genre.variants for genre, each in fitting)
    return RuleInfo(rule.name, rule.heading, rule.aliases, rule.credit, texts, hybrid)


def _rule_text(genre: Genre, rule: Rule) -> tuple[str, ...]:
    text = _text(genre, lambda puzzle: [rule.text(puzzle) or rule.sentence])
    return (*text, f"Where 0 is a digit: {rule.about_zero}") if rule.about_zero else text


def _text(genre: Genre, say: Callable[[Puzzle], list[str]]) -> tuple[str, ...]:
    """The words for an empty grid, with its size if they depend on it."""
    try:
        text, other = (tuple(say(_empty(genre, grid))) for grid in (GRID, Grid.of(6, 6)))
    except InputError:  # they depend on a clue, such as the number of stars
        if not genre.example_file:
            return ("Its wording depends on a clue, and it has no example yet.",)
        return (*say(load_text(genre.example_file)), "This is the wording for the example.")
    return text if text == other else (*text, f"These figures are for a {GRID} grid.")


def _empty(genre: Genre, grid: Grid) -> Puzzle:
    clues = tuple(clue for kind in genre.clues for clue in kind.usual(grid))
    puzzle = Puzzle(genre.name, grid, clues)
    for rule in genre.rules:
        if any(isinstance(need, ClueKind) for need in rule.needs):
            rule.check(puzzle)  # its wording may quote a clue that an empty grid lacks
    return puzzle


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
