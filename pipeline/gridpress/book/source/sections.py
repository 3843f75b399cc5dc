"""What an editor may leave unsaid about sections: how to divide a list, titles and examples."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from gridpress.book.contents import Item, Section
from gridpress.book.layout.prose import genre_title
from gridpress.book.proving.duplicates import duplicates
from gridpress.formats import Hints, read
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import variants_of
from gridpress.templates.template import Template

EXAMPLES = Path(__file__).with_name("examples.yaml")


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
    """With one of our examples, if one has the section's rules and is not among `others`."""
    kinds = {_rules(item.puzzle) for item in section.puzzles}
    if section.example or len({genre for genre, _ in kinds}) != 1:
        return section
    for example in _examples():
        genre, variants = rules = _rules(example.puzzle)
        if kinds == {rules} or (rules in kinds and not variants):
            rivals = [item for item in others if item.puzzle.grid == example.puzzle.grid]
            rivals = [item for item in rivals if item.puzzle.genre == genre]
            if all(error.place != example.source for error in duplicates([*rivals, example])):
                if not any(item.puzzle.codes for item in section.puzzles):
                    example = replace(example, puzzle=replace(example.puzzle, codes=()))
                return replace(section, example=example)
    return section


def _rules(puzzle: Puzzle) -> tuple[str | None, tuple[str, ...]]:
    return puzzle.genre, tuple(rule.name for rule in variants_of(puzzle)) if puzzle.genre else ()


@cache
def _examples() -> list[Item]:
    entries = read(str(EXAMPLES), Hints(format="yaml"))
    return [Item(entry.source, entry.puzzle) for entry in entries if entry.puzzle]
