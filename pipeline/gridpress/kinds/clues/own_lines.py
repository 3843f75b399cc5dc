"""How the lines of a setter's own rules look: their patterns, and which way they are read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import dist

from gridpress.model.clue import Clue
from gridpress.model.grid import Cells
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, LIGHT, WHITE, Line, Mark, Pen, Role, Text, centre, middle

_DARKER = "#a0a0a0"
PATTERNS: tuple[tuple[Pen, ...], ...] = (
    (Pen(LIGHT, 0.3), Pen(GREY, 0.035)),
    (Pen(LIGHT, 0.3), Pen(GREY, 0.035, (0.15, 0.1))),
    (Pen(LIGHT, 0.3), Pen(GREY, 0.3, (0.03, 0.22))),
    (Pen(_DARKER, 0.04), Pen(_DARKER, 0.22, (0.2, 0.3)), Pen(WHITE, 0.14, (0.2, 0.3))),
    (Pen(_DARKER, 0.3, (0, 0.5)), Pen(WHITE, 0.22, (0, 0.5)), Pen(_DARKER, 0.04)),
    (Pen(LIGHT, 0.34, (0.4, 0.1)), Pen(WHITE, 0.2), Pen(_DARKER, 0.08, (0, 0.25))),
)
"""No rule of ours has any of these. Each is drawn from its first pen to its last."""

_ARROWS = {
    (0, 1): "→", (1, 1): "↘", (1, 0): "↓", (1, -1): "↙",
    (0, -1): "←", (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
}  # fmt: skip
_LABEL = re.compile(f"(-?[0-9]{{1,9}})?[{''.join(_ARROWS.values())}]")


def own_patterns(puzzle: Puzzle) -> dict[str, tuple[Pen, ...]]:
    numbers = {rule.name: getattr(rule, "pattern", 0) for rule in puzzle.defined}
    return {name: PATTERNS[number - 1] for name, number in numbers.items() if number}


def _arrow(cells: Cells) -> str:
    (r0, c0), (r1, c1) = cells[:2]
    return _ARROWS[r1 - r0, c1 - c0]


def start_label(clue: Clue) -> Text:
    """An arrow on the first step, after the line's number if it has one."""
    step, text = clue.cells[:2], f"{'' if clue.value is None else clue.value}{_arrow(clue.cells)}"
    return Text(at=middle(step), cells=step, text=text, size=0.3, backing=WHITE, clue=clue)


def _shows(mark: Mark, step: Cells) -> bool:
    """Whether it is the arrow on this step. In a link it may be an outline, with its tip ahead."""
    if isinstance(mark, Text):
        return mark.at == middle(step) and mark.text.endswith(_arrow(step))
    assert isinstance(mark, Line)
    at, ahead = middle(step), centre(step[1])
    near = all(dist(point, at) < 0.25 for point in mark.points)
    detours = (dist(at, point) + dist(point, ahead) - dist(at, ahead) for point in mark.points)
    return near and min(detours) < 0.001


def with_start(found: Found, marks: Sequence[Mark]) -> Found | None:
    """A lone line as it is read from its `start_label`, if it has just one."""
    labels = [
        mark
        for mark in marks
        if (isinstance(mark, Text) and _LABEL.fullmatch(mark.text))
        or (isinstance(mark, Line) and mark.role is Role.NUMBER and mark.fill)
    ]
    if not labels or found.clues[1:]:
        return None
    (clue,) = found.clues
    ways = [clue.cells, clue.cells[::-1]]
    if clue.cells[0] == clue.cells[-1]:
        ways = [way[i:-1] + way[: i + 1] for way in ways for i in range(len(way) - 1)]
    starts = [(way, label) for way in ways for label in labels if _shows(label, way[:2])]
    if len(starts) != 1:
        return None
    way, label = starts[0]
    number = label.text[:-1] if isinstance(label, Text) else ""
    clue = replace(clue, cells=way, origin=way[:1], value=int(number) if number else clue.value)
    return replace(found, clues=(clue,), marks=(*found.marks, label))
