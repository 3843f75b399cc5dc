"""What an editor may leave unsaid about sections: how to divide a list, titles and examples."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from textwrap import dedent

from gridpress.book.contents import Item, Section
from gridpress.book.layout.prose import genre_title
from gridpress.book.proving.duplicates import duplicates
from gridpress.formats import Hints, read_text
from gridpress.model.puzzle import Code, Puzzle
from gridpress.puzzles import GENRES, variants_of
from gridpress.templates.template import Template


def title_for(items: Iterable[Item], template: Template) -> str:
    genres = dict.fromkeys(genre_title(i.puzzle, template) for i in items if i.puzzle.genre)
    return ", ".join(genres) or template.say("puzzles")


def by_genre(whole: Section) -> Iterator[Section]:
    """In the order in which the genres first appear. The example goes with its own genre."""
    groups: dict[str | None, list[Item]] = {}
    for item in whole.puzzles:
        groups.setdefault(item.puzzle.genre, []).append(item)
    for genre, items in groups.items():
        example = whole.example if whole.example and whole.example.puzzle.genre == genre else None
        walkthrough = whole.walkthrough if example else whole.walkthrough is True
        yield replace(whole, example=example, puzzles=tuple(items), walkthrough=walkthrough)


def with_example(section: Section, others: Sequence[Item]) -> Section:
    """With an example of its genre, if one has the section's rules and is not among `others`."""
    kinds = {_rules(item.puzzle) for item in section.puzzles}
    genre, *more = {genre for genre, _ in kinds} or [None]
    if section.example or genre is None or more:
        return section
    for example in examples_of(genre):
        _, variants = rules = _rules(example.puzzle)
        if kinds == {rules} or (rules in kinds and not variants):
            rivals = [item for item in others if item.puzzle.grid == example.puzzle.grid]
            rivals = [item for item in rivals if item.puzzle.genre == genre]
            if all(error.place != example.source for error in duplicates([*rivals, example])):
                coded = any(item.puzzle.codes for item in section.puzzles)
                codes = (example.puzzle.codes or (Code("row", 1),)) if coded else ()
                puzzle = replace(example.puzzle, codes=codes)
                return replace(section, example=replace(example, puzzle=puzzle))
    return section


def _rules(puzzle: Puzzle) -> tuple[str | None, tuple[str, ...]]:
    """Overlapping grids count as a rule here, since a plain example would not show them."""
    rules = [rule.name for rule in variants_of(puzzle)] if puzzle.genre else []
    return puzzle.genre, (*rules, *["overlap"] * bool(puzzle.overlap))


@cache
def examples_of(name: str) -> list[Item]:
    genre = GENRES[name]
    texts = (f"genre: {name}\n{dedent(text)}" for text in (genre.example, *genre.variant_examples))
    entries = (entry for text in texts for entry in read_text(text, hints=Hints(format="yaml")))
    return [Item(f"the {genre.title} example", entry.puzzle) for entry in entries if entry.puzzle]
