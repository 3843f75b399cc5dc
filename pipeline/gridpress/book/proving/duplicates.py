"""Puzzles that a book holds twice, perhaps rotated or mirrored."""

from collections.abc import Hashable, Iterable, Iterator

from gridpress.book.contents import Item
from gridpress.model.errors import InputError
from gridpress.puzzles.likeness import census, likeness, same_way_up


def duplicates(items: Iterable[Item]) -> Iterator[InputError]:
    """An error at each later copy, naming the first."""
    suspects: dict[Hashable, list[Item]] = {}
    for item in items:
        suspects.setdefault(census(item.puzzle), []).append(item)
    for group in (group for group in suspects.values() if group[1:]):
        seen: dict[str, Item] = {}
        for item in group:
            if first := seen.get(key := likeness(item.puzzle)):
                how = "" if same_way_up(first.puzzle, item.puzzle) else ", rotated or mirrored"
                cause = f"this is a duplicate of {first.source}{how}; leave one out"
                yield InputError(cause, item.source)
            else:
                seen[key] = item
