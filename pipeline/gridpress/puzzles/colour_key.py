"""Where a setter's rules speak of colours: a pattern for each, and the key that names them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.draw.patterns import patterned
from gridpress.kinds.colours import NAMES, colour_of, is_plain, name_of, named_in, neighbours_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import (
    WHITE,
    Colour,
    Fill,
    Line,
    Mark,
    Outline,
    Role,
    Ruling,
    Shape,
    Sheet,
    Text,
    lightness,
)
from gridpress.puzzles.registry import genre_of

_SORTS = (
    *("line", "thermometer", "arrow", "wall", "cage", "cell"),
    *("circle", "dot", "square", "diamond", "shape", "text"),
)
HEADING = Message("key", "Key")
_ENTRY = Message("key.entry", "{colour} {mark}")
_AT = Message("key.entry-at", "{entry} ({places:, })")
_SHADES = Message("key.light", "light {colour}"), Message("key.dark", "dark {colour}")
_NUMBERED = Message("key.numbered", "{colour} (shade {number})")
_COLOURS = {name: Message(f"key.{name}", name) for name in NAMES}
_MARKS = {sort: Message(f"key.{sort}", sort) for sort in _SORTS}
WORDS = (HEADING, _ENTRY, _AT, *_SHADES, _NUMBERED, *_COLOURS.values(), *_MARKS.values())

_SAME = 24  # shades that differ by less than this in every channel are one to the eye
_CELL, _STEP = ((0, 0),), ((0.5, 0.5), (1.5, 0.5))


@dataclass(frozen=True, slots=True)
class Entry:
    label: Message
    sample: Sheet


@dataclass(frozen=True, slots=True)
class _Family:
    """The marks of one sort and one colour."""

    sort: str
    colour: Colour
    marks: tuple[Mark, ...]
    pattern: int | None  # None for black, grey and white, which print as they are


def in_patterns(puzzle: Puzzle) -> list[Mark]:
    """The marks that are no clues of ours, with a pattern for each colour that may matter."""
    marks = [*puzzle.decoration, *puzzle.unclaimed]
    numbers = {m: f.pattern for f in _families(puzzle) for m in f.marks if f.pattern is not None}
    return [part for m in marks for part in (patterned(m, numbers[m]) if m in numbers else [m])]


def key_of(puzzle: Puzzle, printed: str) -> list[Entry]:
    """`printed` is the part of the setter's text that is on the page."""
    if not _speaks_of_colour(printed):
        return []
    named, families = named_in(printed), _families(puzzle)
    clues = [*_coloured_clues(puzzle)]
    present = {name_of(f.colour) for f in families} | {name_of(colour) for _, _, colour in clues}
    words = {name: _setters_word(name, named, present) for name in present}
    coloured = {family.sort for family in families if family.pattern is not None}
    entries = []
    for family in families:
        name = name_of(family.colour)
        if family.pattern is not None or (name in named and family.sort in coloured):
            shades = [f.colour for f in families if f.sort == family.sort]
            colour = _shade(_COLOURS[words[name]], family.colour, shades)
            entries.append(Entry(_ENTRY(colour=colour, mark=_MARKS[family.sort]), _sample(family)))
    wanted = {name: word for name, word in words.items() if word in named or not named}
    return [*entries, *_clue_entries(puzzle, clues, wanted)]


def _speaks_of_colour(text: str) -> bool:
    """Black and white need no key."""
    return bool(named_in(text) - {"black", "white", "grey"} or re.search(r"(?i)\bcolou?r", text))


def _setters_word(name: str, named: set[str], present: set[str]) -> str:
    """What we call pink, a setter may call purple."""
    near = [other for other in neighbours_of(name) if other in named - present]
    return near[0] if near and name not in named else name


def _shade(name: Message, colour: Colour, shades: Iterable[Colour]) -> Message:
    own = sorted({s for s in shades if name_of(s) == name_of(colour)}, key=lightness, reverse=True)
    if len(own) > 2:
        return _NUMBERED(colour=name, number=own.index(colour) + 1)
    return _SHADES[own.index(colour)](colour=name) if own[1:] else name


def _sort(mark: Mark) -> str:
    if mark.role in (Role.THERMOMETER, Role.ARROW, Role.WALL):
        return str(mark.role)
    if isinstance(mark, Shape):
        if mark.form == "circle":
            return "dot" if max(mark.width, mark.height) < 0.45 else "circle"
        if mark.form in ("square", "rounded-square"):
            return "diamond" if mark.angle % 90 == 45 else "square"
        return mark.form if mark.form in _SORTS else "shape"
    if isinstance(mark, Line):
        return "shape" if mark.fill else "line"
    return "cell" if isinstance(mark, Fill) else "cage" if isinstance(mark, Outline) else "text"


def _families(puzzle: Puzzle) -> list[_Family]:
    marks = (*puzzle.decoration, *puzzle.unclaimed)
    if not marks or not _speaks_of_colour(puzzle.about.prose or ""):
        return []
    by_sort: dict[str, dict[Colour, list[Mark]]] = {}
    for mark in marks:
        if (colour := colour_of(mark, rim=True)) != WHITE or isinstance(mark, Shape):
            shades = by_sort.setdefault(_sort(mark), {})
            colour = next((s for s in shades if _alike(s, colour, mark)), colour)
            shades.setdefault(colour, []).append(mark)
    clued = {_sort(mark) for mark in _clue_marks(puzzle)}
    found = []
    for sort, shades in sorted(by_sort.items(), key=lambda item: _SORTS.index(item[0])):
        # The plain pattern is free only if nothing grey could be taken for it.
        number = int(sort in clued or any(map(is_plain, shades)))
        for colour, own in sorted(shades.items(), key=lambda item: -len(item[1])):
            found.append(_Family(sort, colour, tuple(own), None if is_plain(colour) else number))
            number += not is_plain(colour)
    return found


def _alike(shade: Colour, colour: Colour, mark: Mark) -> bool:
    """A bulb is often paler than its stem."""
    pairs = zip(bytes.fromhex(shade[1:]), bytes.fromhex(colour[1:]), strict=True)
    near = mark.role is Role.THERMOMETER or max(abs(a - b) for a, b in pairs) < _SAME
    return near and name_of(shade) == name_of(colour)


def _clue_marks(puzzle: Puzzle) -> Iterator[Mark]:
    for kind in genre_of(puzzle).kinds.values() if puzzle.genre else ():
        if clues := [clue for clue in puzzle.of_kind(kind.name) if clue.rules]:
            yield from kind.draw(clues, puzzle)


def _sample(family: _Family) -> Sheet:
    mark = next((m for m in family.marks if isinstance(m, Line)), family.marks[0])
    mark = _on_its_own(mark)
    return _sheet([mark] if family.pattern is None else patterned(mark, family.pattern))


def _on_its_own(mark: Mark) -> Mark:
    """The mark moved into the first cell, or for a line, the first two."""
    if isinstance(mark, Line) and not mark.fill:
        return replace(mark, points=_STEP, cells=_CELL)
    if isinstance(mark, Line):
        pen, fill = mark.pen, mark.fill
        mark = Shape(at=_STEP[0], form="star", width=0.8, height=0.8, pen=pen, fill=fill)
    if isinstance(mark, Shape):
        width, height = (min(side, 0.9) for side in (mark.width, mark.height))
        return replace(mark, at=_STEP[0], cells=_CELL, width=width, height=height)
    if isinstance(mark, Text):
        text, size = mark.text[:2].strip(), min(mark.size, 0.5)
        return replace(mark, at=_STEP[0], text=text, size=size, align="centre", spread=())
    return replace(mark, cells=_CELL)


def _sheet(marks: Sequence[Mark]) -> Sheet:
    long = any(isinstance(mark, Line) and mark.points == _STEP for mark in marks)
    return Sheet(Grid.of(1, 1 + long), tuple(marks), Ruling("none", frame=False))


def _coloured_clues(puzzle: Puzzle) -> Iterator[tuple[Clue, str, Colour]]:
    """The clues that the setter drew in colour, each with the sort and colour of its mark."""
    loose = {*puzzle.decoration, *puzzle.unclaimed}
    drawn = [m for m in puzzle.drawn if m not in loose and not is_plain(colour_of(m, rim=True))]
    for clue in (clue for clue in puzzle.clues if clue.rules and drawn):
        ours = [*genre_of(puzzle).kinds[clue.kind].draw([clue], puzzle)]
        own = [m for m in drawn if any(_redraws(mark, m) for mark in ours)]
        if best := max(own, key=lambda mark: len(mark.cells), default=None):
            yield clue, _sort(best), colour_of(best, rim=True)


def _redraws(ours: Mark, theirs: Mark) -> bool:
    if isinstance(theirs, Fill):  # shading may become a cage or a symbol
        return not isinstance(ours, Line) and not set(theirs.cells).isdisjoint(ours.cells)
    if isinstance(theirs, Line) and theirs.role is Role.SYMBOL:
        return False
    inside = bool(theirs.cells) and set(theirs.cells) <= set(ours.cells)
    return type(ours) is type(theirs) and inside


def _clue_entries(
    puzzle: Puzzle, clues: Sequence[tuple[Clue, str, Colour]], words: dict[str, str]
) -> Iterator[Entry]:
    """Clues of one rule look alike, so if they had several colours the key gives places."""
    groups: dict[tuple[str, tuple[str, ...], str, str], list[Clue]] = {}
    for clue, sort, colour in clues:
        groups.setdefault((clue.kind, clue.rules, sort, name_of(colour)), []).append(clue)
    for (kind, rules, sort, name), own in groups.items():
        if name not in words:
            continue
        label = _ENTRY(colour=_COLOURS[words[name]], mark=_MARKS[sort])
        if len(own) < sum(clue.rules == rules for clue in puzzle.of_kind(kind)):
            label = _AT(entry=label, places=tuple(dict.fromkeys(clue.place for clue in own)))
        marks = [*genre_of(puzzle).kinds[kind].draw(own[:1], puzzle)]
        strokes = [m for m in marks if isinstance(m, Line) and m.cells[1:]]
        yield Entry(label, _sheet([*map(_on_its_own, strokes or marks[:1])]))
