"""Penpa+'s symbols as shapes. Plain ones get forms that clues know; the rest keep their names."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from gridpress.draw.palette import FINISHES
from gridpress.draw.pictures import moved, named, picture, tinted
from gridpress.formats.penpa import styles
from gridpress.formats.penpa.numbering import Numbering, cells_around
from gridpress.model.sheet import BLACK, WHITE, Colour, Depth, Mark, Pen, Shape, Weight, lightness

_PICTURED = {symbol: form for form, symbol in styles.PICTURES.items()}
_SLASHED = ("kakuro 1", "kakuro 3", "kakuro 5")
_BOLD = 8  # the finish with the heaviest rim
_TURNING = (  # other families stay upright on a turned board
    "arrow", "tri ", "cross", "frameline", "inequality", "battleship", "firefly",
    "pencils", "arc",
)  # fmt: skip


def symbol(item: Any, board: Numbering, colour: Colour | None) -> Iterator[Mark]:
    index, (variant, name, depth, *_) = item
    at = board.point(index)
    layer = Depth.UNDER if depth == 1 else Depth.OVER
    shape = partial(Shape, layer=layer, cells=cells_around(at), at=at)
    if name.endswith(("_G", "_E", "_W", "_G+", "_W+")) and name != "bars_G":
        colour = None  # these have their colour in their name
    if isinstance(variant, list):  # a flag for each part of the symbol
        if any(variant) or name == "degital_f":
            flags = [int(flag == 1) for flag in variant]
            yield _turned(shape(form=f"{name} {flags}", width=0.8, height=0.8, fill=colour), board)
    elif name in styles.SYMBOLS and variant in FINISHES:
        (form, width), (pen, fill) = styles.SYMBOLS[name], tinted(FINISHES[variant], colour)
        yield shape(form=form, width=width, height=width, pen=pen, fill=fill)
    elif name in styles.ARROWS and variant in range(1, 9):
        width, height, finish = styles.ARROWS[name]
        pen, fill = tinted(finish, colour)
        angle = board.angle(135 + 45 * variant)
        yield shape(form="arrow", width=width, height=height, pen=pen, fill=fill, angle=angle)
    elif (name, variant) in _PICTURED:
        yield shape(form=_PICTURED[name, variant], width=0.74, height=0.74, pen=None, fill=BLACK)
    elif variant or picture(f"{name} 0"):  # in most families, 0 draws nothing
        form = f"{name} {variant}" if named(f"{name} {variant}") else "unnamed 1"
        yield _turned(shape(form=form, width=0.8, height=0.8, fill=colour), board)


def _turned(shape: Shape, board: Numbering) -> Shape:
    if shape.form in _SLASHED:  # the app turns the slash, but never mirrors it
        return replace(shape, angle=90 * (board.turns % 2))
    upright = (board.turns, board.mirror) == (0, (1, 1))
    own = named(shape.form)
    if upright or not (own and shape.form.startswith(_TURNING) and picture(shape.form)):
        return shape
    variant = moved(*own, board.seen)
    return shape if variant is None else replace(shape, form=f"{own[0]} {variant}")


def undrawable(marks: list[Mark]) -> list[str]:
    forms = {mark.form for mark in marks if isinstance(mark, Shape)}
    return sorted(form for form in forms if named(form) and picture(form) is None)


def entry_of(mark: Shape) -> tuple[str, Any, Colour | None] | None:
    """The nearest symbol's name and variant, and the custom colour that it needs."""
    sizes = {name: size for name, (form, size) in styles.SYMBOLS.items() if form == mark.form}
    if sizes:
        return min(sizes, key=lambda name: abs(sizes[name] - mark.width)), *_finish(mark)
    if symbol := styles.PICTURES.get(mark.form) or styles.STAND_INS.get(mark.form):
        return *symbol, None
    if mark.form == "chevron" and mark.clue and len(mark.cells) == 2:
        return "inequality", 5 + round(mark.angle / 90 + 2) % 4, None
    if mark.form == "arrow":
        look = mark.width, mark.height, (mark.pen, mark.fill)
        exact = [name for name, arrow in styles.ARROWS.items() if arrow == look]
        alike = [name for name, arrow in styles.ARROWS.items() if arrow[:2] == look[:2]]
        variant = round((mark.angle - 180) / 45) % 8 + 1
        return [*exact, *alike, "arrow_S"][0], variant, None if exact or mark.clue else mark.fill
    return (*own, mark.fill) if (own := named(mark.form)) and not mark.angle else None


def _finish(mark: Shape) -> tuple[int, Colour | None]:
    for colour in () if mark.clue else (None, mark.fill, mark.pen.colour if mark.pen else None):
        for code, finish in FINISHES.items():
            if tinted(finish, colour) == (mark.pen, mark.fill):
                return code, colour

    if mark.clue and mark.pen == Pen(width=Weight.HEAVY) and mark.fill == WHITE:
        return _BOLD, None

    def mismatch(code: int) -> tuple[float, bool, bool]:
        pen, fill = FINISHES[code]
        tone = abs(lightness(fill or WHITE) - lightness(mark.fill or WHITE))
        return tone, mark.fill != BLACK and bool(pen) != bool(mark.pen), pen != mark.pen

    code = min(FINISHES, key=mismatch)
    return code, None if mark.clue or mark.fill == FINISHES[code].fill else mark.fill
