"""What an editor may leave unsaid about sections: how to divide a list, and their titles."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gridpress.book.contents import Item, Section
from gridpress.book.layout.prose import genre_title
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
