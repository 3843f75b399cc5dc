"""Where a setter's rules speak of colours: a pattern for each, and the key that names them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace

from gridpress.draw.patterns import patterned
from gridpress.kinds.colours import (
    NAMES,
    colour_of,
    distance,
    is_plain,
    name_of,
    named_in,
    neighbours_of,
)
from gridpress.kinds.paths import steps_of
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid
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

_Look = tuple[str, Colour]  # a sort of mark, in a colour
_COLOUR = re.compile(r"(?i)\bcolou?r")
_PLAIN = {"black", "white", "grey"}
_SAME = 24  # shades that differ by less than this in every channel are one to the eye
_CELL, _STEP = ((0, 0),), ((0.5, 0.5), (2.5, 0.5))


@dataclass(frozen=True, slots=True)
class KeyEntry:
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


def key_of(puzzle: Puzzle, printed: str) -> list[KeyEntry]:
    """`printed` is the part of the setter's text that is on the page."""
    if not _speaks_of_colour(printed):
        return []
    named, families = named_in(printed), _families(puzzle)
    clues = [*coloured_clues(puzzle)]
    looks = [(f.sort, f.colour) for f in families] + [(sort, colour) for _, sort, colour in clues]
    words = _setters_words(looks, printed)
    coloured = {family.sort for family in families if family.pattern is not None}
    shown = [
        family
        for family in families
        if family.pattern is not None
        or (words[family.sort, family.colour] in named and family.sort in coloured)
    ]
    entries = []
    for family in shown:
        word = words[family.sort, family.colour]
        shades = [
            f.colour for f in shown if (f.sort, words[f.sort, f.colour]) == (family.sort, word)
        ]
        colour = _shade(_COLOURS[word], family.colour, shades)
        entries.append(KeyEntry(_ENTRY(colour=colour, mark=_MARKS[family.sort]), _sample(family)))
    told = [(clue, sort, words[sort, colour]) for clue, sort, colour in clues]
    wanted = [each for each in told if each[2] in named or _COLOUR.search(printed)]
    return [*entries, *_emoji_entries(puzzle), *_clue_entries(puzzle, wanted)]


def _speaks_of_colour(text: str) -> bool:
    """Black and white need no key."""
    return bool(named_in(text) - _PLAIN or _COLOUR.search(text))


def _setters_words(looks: Sequence[_Look], text: str) -> dict[_Look, str]:
    """What we call pink, a setter may call purple. A word that fits no mark goes to the nearest."""
    words, said = {look: name_of(look[1]) for look in looks}, text.lower().split()
    for sort in dict.fromkeys(sort for sort, _ in looks):
        own = [look for look in words if look[0] == sort]
        nouns = [index for index, word in enumerate(said) if word.startswith(sort)]
        beside = named_in(" ".join(word for i in nouns for word in said[max(0, i - 3) : i]))
        named = beside or named_in(text)
        for word in sorted(named - {words[look] for look in (own if beside else words)}):
            taken = [words[look] for look in own]
            free = [
                look
                for look in own
                if word in neighbours_of(name_of(look[1]))
                if words[look] not in named or taken.count(words[look]) > 1
            ]
            if free:
                words[min(free, key=lambda look: distance(look[1], word))] = word
    renamed = {colour: word for (_, colour), word in words.items() if word != name_of(colour)}
    return {look: renamed.get(look[1], word) for look, word in words.items()}


def _shade(name: Message, colour: Colour, shades: Iterable[Colour]) -> Message:
    own = sorted(shades, key=lightness, reverse=True)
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
    text = puzzle.about.prose or ""
    if not (puzzle.decoration or puzzle.unclaimed) or not _speaks_of_colour(text):
        return []
    marks = (*(m for m in puzzle.decoration if not _is_uniform(m, puzzle.grid)), *puzzle.unclaimed)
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


def _is_uniform(decoration: Mark, grid: Grid) -> bool:
    """A backdrop or a redrawn grid line, whose colour tells no place from another."""
    return decoration.role is Role.WALL or set(decoration.cells).issuperset(grid.cells)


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
    """The mark moved into the first cell, or for a line, the first three."""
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
    return Sheet(Grid.of(1, 3 if long else 1), tuple(marks), Ruling("none", frame=False))


def _emoji_entries(puzzle: Puzzle) -> Iterator[KeyEntry]:
    """The emoji font has a pattern of its own for each coloured circle, square and heart."""
    texts = (m for m in (*puzzle.decoration, *puzzle.unclaimed) if isinstance(m, Text))
    for char, mark in {mark.text.rstrip("\ufe0f"): mark for mark in texts}.items():
        name = unicodedata.name(char, "").lower() if len(char) == 1 else ""
        for colour in sorted(named_in(name) - _PLAIN):
            sort = next((word for word in name.split() if word in _SORTS), "shape")
            label = _ENTRY(colour=_COLOURS[colour], mark=_MARKS[sort])
            yield KeyEntry(label, _sheet([_on_its_own(mark)]))


def coloured_clues(puzzle: Puzzle) -> Iterator[tuple[Clue, str, Colour]]:
    """The clues that the setter drew in colour, each with the sort and colour of its mark."""
    loose = {*puzzle.decoration, *puzzle.unclaimed}
    drawn = [m for m in puzzle.drawn if m not in loose and not is_plain(colour_of(m, rim=True))]
    fills = (mark for mark in _clue_marks(puzzle) if isinstance(mark, Fill))
    shaded = {cell for fill in fills for cell in fill.cells} if drawn else set()
    for clue in (clue for clue in puzzle.clues if clue.rules and drawn):
        ours = [*genre_of(puzzle).kinds[clue.kind].draw([clue], puzzle)]
        own = [m for m in drawn if any(_redraws(mark, m, shaded) for mark in ours)]
        if best := max(own, key=lambda mark: len(mark.cells), default=None):
            yield clue, _sort(best), colour_of(best, rim=True)


def _redraws(ours: Mark, theirs: Mark, shaded: Set[Cell]) -> bool:
    """`shaded` has the cells that our own clues shade. Other shading became a letter or symbol."""
    if isinstance(theirs, Fill):
        symbol = isinstance(ours, Text | Shape) and shaded.isdisjoint(ours.cells)
        return (symbol or isinstance(ours, Fill)) and not set(theirs.cells).isdisjoint(ours.cells)
    if (type(ours), ours.role) != (type(theirs), theirs.role) or not theirs.cells:
        return False
    if isinstance(theirs, Line):
        return bool(steps := set(steps_of(theirs.cells))) and steps <= set(steps_of(ours.cells))
    return set(ours.cells) == set(theirs.cells)


def _clue_entries(puzzle: Puzzle, clues: Sequence[tuple[Clue, str, str]]) -> Iterator[KeyEntry]:
    """Clues of one rule look alike, so if they had several colours the key gives places."""
    groups: dict[tuple[str, tuple[str, ...], str, str], list[Clue]] = {}
    for clue, sort, name in clues:
        groups.setdefault((clue.kind, clue.rules, sort, name), []).append(clue)
    for (kind, rules, sort, name), own in groups.items():
        label = _ENTRY(colour=_COLOURS[name], mark=_MARKS[sort])
        if len(own) < sum(clue.rules == rules for clue in puzzle.of_kind(kind)):
            label = _AT(entry=label, places=tuple(dict.fromkeys(clue.place for clue in own)))
        marks = [*genre_of(puzzle).kinds[kind].draw(own[:1], puzzle)]
        strokes = [m for m in marks if isinstance(m, Line) and m.cells[1:]]
        yield KeyEntry(label, _sheet([*map(_on_its_own, strokes or marks[:1])]))
