"""What an editor may leave unsaid about sections: how to divide a list, and their titles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from gridpress.book.contents import Item, Section
from gridpress.book.layout.prose import genre_title
from gridpress.templates.template import Template


def title_for(items: Iterable[Item], t: Template) -> str:
    match list(dict.fromkeys(genre_title(i.puzzle, t) for i in items if i.puzzle.genre)):
        case []:
            return t.say("puzzles")
        case [genre]:
            return genre
        case [one, other]:
            return f"{one} {t.say('and')} {other}"
    return t.say("mixed-puzzles")


def told_apart(sections: Sequence[Section], t: Template) -> tuple[Section, ...]:
    """Several sections of mixed puzzles are numbered, for the contents and the running heads."""
    title, numbers = t.say("mixed-puzzles"), count(1)
    several = sum(section.title == title for section in sections) > 1
    return tuple(
        replace(each, title=f"{title} {next(numbers)}") if several and each.title == title else each
        for each in sections
    )


def by_genre(whole: Section) -> Iterator[Section]:
    """In the order in which the genres first appear. The example goes with its own genre."""
    groups: dict[str | None, list[Item]] = {}
    for item in whole.puzzles:
        groups.setdefault(item.puzzle.genre, []).append(item)
    for genre, items in groups.items():
        example = whole.example if whole.example and whole.example.puzzle.genre == genre else None
        walkthrough = whole.walkthrough if example else whole.walkthrough is True
        yield replace(whole, example=example, puzzles=tuple(items), walkthrough=walkthrough)
