"""Puzzles that a book holds twice, perhaps rotated, mirrored or relabelled."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from gridpress.book.contents import Item
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice, warning_at
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.likeness import census, family, family_census, likeness, same_way_up


def duplicates(items: Iterable[Item]) -> Iterator[InputError]:
    """An error at each later copy, naming the first."""
    for first, item in _repeats(items, census, likeness):
        how = "" if same_way_up(first.puzzle, item.puzzle) else ", rotated or mirrored"
        cause = f"this is a duplicate of {first.source}{how}; leave one out"
        yield InputError(Notice(cause, twin=first.source), item.source)


def relabelled(items: Iterable[Item]) -> Iterator[str]:
    """A warning at each puzzle that is an earlier one with other digits. Few readers would tell."""
    for first, item in _repeats((i for i in items if i.puzzle.all_read), family_census, family):
        cause = f"this is the same puzzle as {first.source}, with its clues relabelled"
        yield warning_at(item.source, Notice(cause, twin=first.source))


def _repeats(
    items: Iterable[Item], quick: Callable[[Puzzle], Hashable], key: Callable[[Puzzle], str]
) -> Iterator[tuple[Item, Item]]:
    suspects: dict[Hashable, list[Item]] = {}
    for item in items:
        suspects.setdefault(quick(item.puzzle), []).append(item)
    for group in (group for group in suspects.values() if group[1:]):
        seen: dict[str, Item] = {}
        for item in group:
            if first := seen.get(found := key(item.puzzle)):
                yield first, item
            else:
                seen[found] = item
