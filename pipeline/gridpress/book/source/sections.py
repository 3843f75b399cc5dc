"""What an editor may leave unsaid about sections: how to divide a list, and their titles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from gridpress.book.contents import Item, Section
from gridpress.book.layout.prose import genre_title, wording
from gridpress.book.quotes import curled
from gridpress.puzzles import variants_of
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


def titled(sections: Sequence[Section], t: Template) -> tuple[Section, ...]:
    """Where the titles that we give would repeat, they name their variants, or else count up."""
    ours = {n: title_for(each.puzzles, t) for n, each in enumerate(sections) if not each.title}
    repeats, numbers = Counter(ours.values()), count(1)
    for n, title in ours.items():
        if repeats[title] > 1 and title == t.say("mixed-puzzles"):
            ours[n] = f"{title} {next(numbers)}"
        elif repeats[title] > 1 and 0 < len(shared := _variants(sections[n].puzzles, t)) <= 2:
            ours[n] = f"{title}: {', '.join(shared)}"
    return tuple(
        replace(each, title=ours.get(n) or curled(each.title, t)) for n, each in enumerate(sections)
    )


def _variants(items: Sequence[Item], t: Template) -> list[str]:
    """The headings of those that all the puzzles have."""
    if not (items and all(item.puzzle.genre for item in items)):
        return []
    shared = set.intersection(*({rule.name for rule in variants_of(i.puzzle)} for i in items))
    return [rule.heading for rule in wording(items[0].puzzle, t).items if rule.name in shared]


def by_genre(whole: Section) -> Iterator[Section]:
    """In the order in which the genres first appear. The example goes with its own genre."""
    groups: dict[str | None, list[Item]] = {}
    for item in whole.puzzles:
        groups.setdefault(item.puzzle.genre, []).append(item)
    for genre, items in groups.items():
        example = whole.example if whole.example and whole.example.puzzle.genre == genre else None
        walkthrough = whole.walkthrough if example else whole.walkthrough is True
        yield replace(whole, example=example, puzzles=tuple(items), walkthrough=walkthrough)
