"""Penpa+'s kinds of text as marks, and the entry that gives a mark back."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gridpress.formats.penpa import styles
from gridpress.formats.penpa.numbering import Numbering, cells_around
from gridpress.kinds.clues.arrows import BESIDE_ARROW
from gridpress.kinds.clues.rings import IN_ONE_CELL
from gridpress.model.sheet import BLACK, WHITE, Mark, Point, Role, Shape, Text, centred_in

_ARROWS = "→↘↓↙←↖↑↗"  # clockwise from the right
_ARROW_CODES = "27361405"
_QUADRUPLE = {
    1: (0.29, ((0, 0),)),
    2: (0.29, ((-0.1, 0), (0.1, 0))),
    3: (0.29, ((-0.1, -0.11), (0.1, -0.11), (0, 0.13))),
    4: (0.29, ((-0.1, -0.12), (0.1, -0.12), (-0.1, 0.12), (0.1, 0.12))),
}
_TURNS = {"DR": 45, "D": 90, "DL": 135, "L": 180, "UL": 225, "U": 270, "UR": 315}
_DISC_WIDTHS = {"5": 0.34, "6": 0.5, "10": 0.72, "8": 0, "corner": 0.36}
_CHARACTER = 0.56  # a typical width, in ems


def number(item: Any, board: Numbering) -> Iterator[Mark]:
    index, (text, style, kind, *turn) = item
    return marks_at(board.point(index), text, style, str(kind), turn, board)


def small_number(item: Any, board: Numbering) -> Iterator[Mark]:
    index, (text, style, *turn) = item
    return marks_at(board.point(index), text, style, "corner", turn, board)


def marks_at(
    at: Point, text: Any, style: int, kind: str, turn: list[Any], board: Numbering
) -> Iterator[Mark]:
    quadruple = kind == "4" and at[0] % 1 == at[1] % 1 == 0 and style in (*styles.DISCS, 5)
    width = 0.62 if quadruple else _DISC_WIDTHS.get(kind, 0.86)
    if style in styles.DISCS and width:
        fill = styles.DISCS[style]
        yield Shape(cells=cells_around(at), at=at, width=width, height=width, fill=fill)
    mark = Text(
        cells=cells_around(at),
        at=at,
        text="" if text is None else str(text).strip(),
        size=styles.TEXT_SIZES.get(kind, styles.TEXT_SIZES["10"]),
        colour=styles.INKS.get(style, BLACK),
        angle=_TURNS.get(str(turn[0]), 0) if turn else 0,
        backing=WHITE if style == styles.PATCHED else None,
    )
    if isinstance(text, list):
        mark = _candidates(mark, text)
    elif kind == "2" and (way := re.fullmatch(r"(.*)_([0-7])", mark.text)):
        eighth = round(board.angle(45 * _ARROW_CODES.index(way[2])) / 45) % 8
        words = f"{''.join(way[1].split())} {_ARROWS[eighth]}".split()
        spread = BESIDE_ARROW[eighth % 4][-len(words) :]
        mark = replace(mark, text=" ".join(words), size=0.6, spread=spread)
    elif kind == "4":  # one clue to a character, so 12 is not twelve
        words = list("".join(mark.text.split()))
        size, spread = (_QUADRUPLE if quadruple else IN_ONE_CELL).get(len(words), (0.65, ()))
        mark = replace(mark, text=" ".join(words), size=size, spread=spread)
    elif kind == "8":
        rows = tuple((0, row / 2) for row in range(mark.text.count("\n") + 1))
        mark = replace(mark, at=(at[0] - 0.2, at[1]), align="left", size=0.5)
        mark = replace(mark, spread=rows if rows[1:] else ())
    elif kind == "corner":
        mark = _fitted(replace(mark, role=Role.CORNER_TEXT, size=styles.CORNER_SIZE), 0.52)
    elif kind in ("5", "6") and centred_in(at):  # pencil marks are not givens
        mark = _fitted(replace(mark, role=Role.CORNER_TEXT), 0.9)
    elif not (mark.text.isdecimal() and len(mark.text) <= 4):  # the painter fits numbers
        mark = _fitted(mark, 0.9)
    if mark.text:
        yield mark


def _fitted(mark: Text, width: float) -> Text:
    return replace(mark, size=min(mark.size, round(width / _CHARACTER / (len(mark.text) or 1), 3)))


def _candidates(mark: Text, flags: list[Any]) -> Text:
    on = [place for place, flag in enumerate(flags[:9]) if flag]
    mark = replace(mark, role=Role.CORNER_TEXT, text=" ".join(str(place + 1) for place in on))
    if len(on) == 1:
        return replace(mark, size=styles.TEXT_SIZES["1"])
    spread = tuple(((place % 3 - 1) * 0.28, (place // 3 - 1) * 0.28) for place in on)
    return replace(mark, size=styles.CORNER_SIZE, spread=spread)


def entry_of(
    mark: Text, beside: set[Mark], board: Numbering
) -> tuple[list[Any], list[Mark]] | None:
    """The entry that reads back as just this text, with its disc if that is among `beside`.

    It comes with the marks that it draws. An entry for a corner has the kind `corner`.
    """
    words, (x, y) = mark.text.split(), mark.at
    at = (round(x + 0.2, 2), y) if mark.align == "left" else mark.at
    spellings: list[tuple[Any, str]] = [(mark.text, "corner")]
    if at[0] % 0.5 == at[1] % 0.5 == 0:
        spellings = [(mark.text, kind) for kind in (*styles.TEXT_SIZES, "8")]
        spellings += [("".join(words), "4"), ([int(str(n) in words) for n in range(1, 10)], "7")]
        if words and (eighth := _ARROWS.find(words[-1])) >= 0:
            spellings.append((f"{''.join(words[:-1])}_{_ARROW_CODES[eighth]}", "2"))
    turn = [name for name, angle in _TURNS.items() if angle == mark.angle]
    inks = [s for s in (*styles.DISCS, *styles.INKS, 5) if styles.INKS.get(s, BLACK) == mark.colour]
    for style in inks:
        for text, kind in spellings:
            drawn = list(marks_at(at, text, style, kind, turn, board))
            discs = len(drawn) == 1 + (style in styles.DISCS)
            if drawn[-1:] == [mark] and discs and beside.issuperset(drawn):
                return [text, style, kind, *turn], drawn
    return None
