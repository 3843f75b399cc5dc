"""The genres and variant rules in words, with no puzzle at hand."""

import re
from collections.abc import Callable, Sequence
from shutil import get_terminal_size
from textwrap import fill
from typing import Literal, NamedTuple

from gridpress.model.errors import unknown
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES
from gridpress.puzzles.wording import wording_of

GRID = Grid.of(9, 9)  # sentences that name a digit are worded for this size


class Entry(NamedTuple):
    kind: Literal["genre", "rule"]
    name: str
    genre: str
    title: str
    aliases: Sequence[str]
    rules: Sequence[str]  # a genre's own
    text: Sequence[str]
    credit: str


def _text(genre: Genre, say: Callable[[Puzzle], list[str]]) -> list[str]:
    """The words for an empty grid, with its size if they depend on it."""
    text, other = (say(_empty(genre, grid)) for grid in (GRID, Grid.of(6, 6)))
    return text if text == other else [*text, f"These figures are for a {GRID} grid."]


def _empty(genre: Genre, grid: Grid) -> Puzzle:
    clues = tuple(clue for kind in genre.clues for clue in kind.usual(grid))
    return Puzzle(genre.name, grid, clues)


def _genre(genre: Genre) -> Entry:
    name, rules = genre.name, [rule.name for rule in genre.rules]
    text = _text(genre, lambda puzzle: wording_of(puzzle).lines())
    return Entry("genre", name, name, genre.title, genre.aliases, rules, text, genre.credit)


def _rule(genre: Genre, rule: Rule) -> Entry:
    text = _text(genre, lambda puzzle: [rule.text(puzzle) or rule.sentence])
    if rule.about_zero:
        text.append(f"Where 0 is a digit: {rule.about_zero}")
    return Entry("rule", rule.name, genre.name, rule.heading, rule.aliases, (), text, rule.credit)


def everything() -> list[Entry]:
    genres = sorted(GENRES.values(), key=lambda genre: genre.name)
    rules = [_rule(genre, rule) for genre in genres for rule in genre.variants]
    return [*map(_genre, genres), *sorted(rules, key=lambda rule: (rule.genre, rule.name))]


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def named(name: str) -> list[Entry]:
    """A name may be both a genre's and a rule's, as skyscrapers is."""
    entries, wanted = everything(), _letters(name)
    if found := [each for each in entries if wanted in map(_letters, (each.name, *each.aliases))]:
        return found
    raise unknown("genre or rule", name, dict.fromkeys(entry.name for entry in entries))


def _wrapped(text: str, first: str = "") -> str:
    width = max(min(get_terminal_size().columns, 100), len(first) + 30)
    rest = " " * len(first)
    return fill(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def listing(entries: Sequence[Entry]) -> str:
    width = max(len(entry.name) for entry in entries) + 2
    groups: dict[str, list[str]] = {}
    for entry in entries:
        heading = "Genres" if entry.kind == "genre" else f"Variant rules for {entry.genre}"
        lines = groups.setdefault(heading, [])
        also = f" (also {', '.join(entry.aliases)})" if entry.aliases else ""
        lines.append(_wrapped(entry.title + also, f"  {entry.name:{width}}"))
        if entry.rules:
            lines.append(_wrapped(", ".join(entry.rules), f"  {'':{width}}rules: "))
    blocks = ["\n".join([f"{heading}:", *lines]) for heading, lines in groups.items()]
    return "\n\n".join([*blocks, "`gridpress genres NAME` gives the text of a genre or a rule."])


def explanation(entry: Entry) -> str:
    sort = "a genre" if entry.kind == "genre" else f"a variant rule for {entry.genre}"
    head = [f"{entry.title} ({entry.name}), {sort}"]
    if entry.aliases:
        head.append(f"Also: {', '.join(entry.aliases)}")
    blocks = head, entry.text, [entry.credit]
    return "\n\n".join("\n".join(map(_wrapped, lines)) for lines in blocks if any(lines))
