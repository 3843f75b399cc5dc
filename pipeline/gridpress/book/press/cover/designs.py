"""Our designs. No edge of colour lies on a fold, where a slip of the binder would show."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from math import ceil

from gridpress.book.press.cover.art import Art
from gridpress.book.press.cover.colours import legible, mixed
from gridpress.book.press.cover.grids import card, chosen
from gridpress.book.press.cover.jacket import MARGIN, Jacket, Part, drawn, fitted, patch, spun
from gridpress.book.press.cover.motifs import badge, pencil, shape, tile
from gridpress.draw.box import Box, Figure, Stroke, polyline, stack
from gridpress.draw.extent import Extent
from gridpress.draw.text import Align, Style
from gridpress.model.errors import InputError
from gridpress.model.sheet import BLACK, WHITE, Colour

# Across and down from the middle, the side, all in shares of the width; and the turn.
_HANDS = {
    1: ((0, 0, 0.7, -4),),
    2: ((0.19, -0.09, 0.52, 9), (-0.15, 0.06, 0.6, -6)),
    3: ((-0.225, -0.13, 0.46, -11), (0.225, -0.14, 0.46, 10), (0, 0.095, 0.6, -3)),
}
_BADGE = 27  # units across


class Design(ABC):
    align: Align = "centre"

    def __init__(self, jacket: Jacket) -> None:
        self.jacket, self.book, self.unit = jacket, jacket.book, jacket.unit
        self.sheet = Extent(0, 0, *jacket.wrap.size)
        self.paper = jacket.ground

    @abstractmethod
    def front(self) -> list[Part]: ...

    @abstractmethod
    def title_style(self, size: float, colour: Colour) -> Style: ...

    def ground(self) -> list[Part]:
        """What runs all the way round."""
        return [patch(self.sheet, self.paper)]

    def subtitle_style(self, colour: Colour) -> Style:
        return self.jacket.style("caption", 5.4 * self.unit, colour, 1.2)

    def inks(self) -> tuple[Colour, Colour]:
        """For a title on the paper, and for lesser words."""
        return self.jacket.ink, legible(self.paper, self.jacket.accent, self.jacket.ink)

    def spine_inks(self) -> tuple[Colour, Colour]:
        return self.inks()

    def spine_span(self) -> Extent:
        """Where the spine's words begin and end."""
        return self.jacket.wrap.fold.inset(0, MARGIN)

    def back_top(self, spare: float) -> float:
        """How far down the back's words begin, given the height that they leave free."""
        return spare * 0.35

    def head(self, height: float, first: Colour, second: Colour) -> Box:
        """The title, as large as it can be, over the subtitle."""
        width, gap, below = self.jacket.front.width, 3.4 * self.unit, []
        if subtitle := self.book.imprint.subtitle:
            style = self.subtitle_style(second)
            below = [fitted(subtitle, style, width, height * 0.36, self.align)]
            height -= below[0].height + gap
        style = self.title_style(36 * self.unit, first)
        return stack([fitted(self.book.title, style, width, height, self.align), *below], gap)

    def foot(self, colour: Colour) -> Box:
        style, live = self.jacket.style("label", 4.4 * self.unit, colour), self.jacket.front
        names = partial(fitted, self.book.author or "", style, live.width, align=self.align)
        try:
            return names(live.height * 0.07)
        except InputError:  # an anthology's many setters
            return names(live.height * 0.14)

    def badge(self, x: float, y: float, fill: Colour) -> list[Part]:
        """As near to that place as the margins allow."""
        if not (words := self.book.cover.badge):
            return []
        side = _BADGE * self.unit
        room = self.jacket.front.inset(side * 0.4, side * 0.4)
        middle = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        return [spun(badge(self.jacket, words, side, fill), -9, middle)]


class CardsDesign(Design):
    """A serif title on squared paper, over a hand of puzzles."""

    def title_style(self, size: float, colour: Colour) -> Style:
        return self.jacket.style("display", size * 0.85, colour, 1.04)

    def subtitle_style(self, colour: Colour) -> Style:
        return self.jacket.style("byline", 5.6 * self.unit, colour)

    def ground(self) -> list[Part]:
        wrap, (width, height) = self.jacket.wrap, self.jacket.wrap.size
        step = wrap.trim[0] / 12
        xs = ((wrap.fold.right + step / 2) % step + n * step for n in range(ceil(width / step)))
        ys = (wrap.bleed + (n + 0.5) * step for n in range(ceil(height / step)))
        rules = (
            *(polyline(((x, 0), (x, height))) for x in xs),
            *(polyline(((0, y), (width, y))) for y in ys),
        )
        faint = Stroke(mixed(self.paper, self.jacket.ink, 0.08), 0.75, cap="butt")
        return [*super().ground(), drawn(Figure(rules, faint))]

    def front(self) -> list[Part]:
        jacket, live, (first, second) = self.jacket, self.jacket.front, self.inks()
        head, foot = self.head(live.height * 0.34, first, second), self.foot(first)
        room = live.height - head.height - foot.height
        width = min(live.width, (room - 8 * self.unit) / 0.92)
        top = live.top + max(0, room - width * 1.1) * 0.4
        x, y = live.left + live.width / 2, (top + head.height + live.bottom - foot.height) / 2
        parts = [drawn(shape("circle", (x, y), width * 0.92, jacket.accent))]
        sheets = chosen(jacket, width * 0.46, 3) or chosen(jacket, width * 0.7, 1)
        hand = zip(sheets[::-1], _HANDS.get(len(sheets), ()), strict=True)
        for sheet, (across, down, side, angle) in hand:
            one = card(jacket, sheet, width * side, jacket.panel, jacket.dark)
            parts.append(spun(one, angle, (x + width * across, y + width * down)))
        return [
            *parts,
            *self.badge(x + width * 0.39, y + width * 0.3, jacket.ink),
            (live.left, top, head),
            (live.left, live.bottom - foot.height, foot),
        ]


class BandDesign(Design):
    """Heavy capitals, over one large puzzle and a pencil on a band that runs all the way round."""

    def title_style(self, size: float, colour: Colour) -> Style:
        return replace(self.jacket.heavy(size, colour, 0.94), capitals=True)

    def _field(self) -> Extent:
        live = self.jacket.front
        top, bottom = live.top + live.height * 0.35, live.bottom - live.height * 0.075
        return self.sheet._replace(top=top, bottom=bottom)

    def ground(self) -> list[Part]:
        return [*super().ground(), patch(self._field(), self.jacket.accent)]

    def spine_inks(self) -> tuple[Colour, Colour]:
        colour = legible(self.jacket.accent, self.jacket.ground, self.jacket.ink)
        return colour, colour

    def spine_span(self) -> Extent:
        return self._field().inset(0, 3 * self.unit)

    def back_top(self, spare: float) -> float:
        return min(spare * 0.35, self.jacket.back.height * 0.1)

    def front(self) -> list[Part]:
        jacket, live, field, unit = self.jacket, self.jacket.front, self._field(), self.unit
        first, second = self.inks()
        room = field.top - live.top - 6 * unit
        head, foot = self.head(room, first, second), self.foot(first)
        side = min(field.height - 13 * unit, live.width * 0.8)
        x, y = live.left + live.width / 2, field.top + field.height / 2
        parts = []
        for sheet in chosen(jacket, side, 1):
            shadow = patch(Extent(0, 0, side, side), mixed(jacket.accent, BLACK, 0.25))[2]
            parts.append(spun(shadow, -3, (x + 1.6 * unit, y + 1.6 * unit)))
            parts.append(spun(card(jacket, sheet, side, WHITE, jacket.dark), -3, (x, y)))
        tip = (x + side * 0.53, y + side * 0.12)
        return [
            *parts,
            spun(pencil(jacket, side * 0.72), 104, tip),
            *self.badge(x - side * 0.52, y + side * 0.38, jacket.ground),
            (live.left, live.top + (room - head.height) / 2, head),
            (live.left, live.bottom - foot.height, foot),
        ]


class TilesDesign(Design):
    """A title set flush left on the pale colour, over a mosaic of puzzle marks round one grid."""

    align = "left"

    def __init__(self, jacket: Jacket) -> None:
        super().__init__(jacket)
        self.paper = jacket.panel

    def title_style(self, size: float, colour: Colour) -> Style:
        return self.jacket.heavy(size, colour, 0.98)

    def inks(self) -> tuple[Colour, Colour]:
        return self.jacket.dark, self.jacket.dark

    def front(self) -> list[Part]:
        jacket, live, unit = self.jacket, self.jacket.front, self.unit
        head, foot = self.head(live.height * 0.31, *self.inks()), self.foot(self.inks()[1])
        below = live.top + head.height + 3 * unit
        top = below + foot.height + 6 * unit
        # The mosaic begins at the margin, clear of the fold, and runs off the other two edges.
        trim = self.sheet.inset(jacket.wrap.bleed, jacket.wrap.bleed)
        columns = max(5, ceil(4.4 * (trim.right - live.left) / (trim.bottom - top)))
        step = (trim.right - live.left) / columns
        rows = int((trim.bottom - top) / step)
        top = trim.bottom - rows * step
        parts = [
            (live.left + col * step, top + row * step, tile(jacket, step, row, col))
            for row in range(rows)
            for col in range(columns)
        ]
        span = min(3, rows - 1)
        left, down = live.left + (columns - span) // 2 * step, top + (rows - span) // 2 * step
        for sheet in chosen(jacket, span * step, 1):
            parts.append((left, down, card(jacket, sheet, span * step, WHITE, None)))
        spare = (top - below - foot.height - 6 * unit) / 2
        return [
            *parts,
            *self.badge(live.right, top + step * 0.3, WHITE),
            (live.left, live.top + spare, head),
            (live.left, below + spare, foot),
        ]


DESIGNS: dict[str, type[Design]] = {"cards": CardsDesign, "band": BandDesign, "tiles": TilesDesign}


def lettering(design: Design) -> tuple[Box, Box]:
    """The head and the foot that go over art."""
    ink = design.jacket.ink
    return design.head(design.jacket.front.height * 0.3, ink, ink), design.foot(ink)


def over_art(design: Design, art: Art) -> list[Part]:
    """The title in the front's top third, and the author at its foot."""
    jacket, live = design.jacket, design.jacket.front
    head, foot = lettering(design)
    art.check_under(live._replace(bottom=live.top + head.height), jacket.ink, "title")
    if foot.height:
        art.check_under(live._replace(top=live.bottom - foot.height), jacket.ink, "author")
    return [
        (live.left, live.top, head),
        *design.badge(live.right, live.top + head.height + 18 * jacket.unit, jacket.accent),
        (live.left, live.bottom - foot.height, foot),
    ]
