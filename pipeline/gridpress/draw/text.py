"""Sets plain text in lines. There is no markup: whatever a user typed is printed as typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from gridpress.draw.box import Box, Run
from gridpress.draw.fonts import Face, runs
from gridpress.model.sheet import BLACK, Colour

Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(frozen=True, slots=True)
class Style:
    face: Face
    size: float
    leading: float  # from baseline to baseline
    colour: Colour = BLACK
    tracking: float = 0
    capitals: bool = False

    @property
    def baseline(self) -> float:
        """Below the top of a line, so that capitals stand in the line's middle."""
        return (self.leading + self.face.cap_height * self.size) / 2

    def width(self, text: str) -> float:
        text = text.upper() if self.capitals else text
        return self.face.width(text) * self.size + self.tracking * len(text)


def line(text: str, style: Style, width: float | None = None, align: Align = "left") -> Box:
    """One unbroken line, in a box of `width` or else of its own width."""
    own = style.width(text)
    width = own if width is None else width
    x, ink = (width - own) * _SHARE[align], []
    for font, part, ems in runs(style.face, text.upper() if style.capitals else text):
        ink.append(
            Run((x, style.baseline), part, font, style.size, style.colour, 0, style.tracking)
        )
        x += ems * style.size + style.tracking * len(part)
    return Box(width, style.leading, tuple(ink))


def lines(text: str, style: Style, width: float, align: Align = "left") -> list[Box]:
    return [line(part, style, width, align) for part in wrap(text, style, width)]


def wrap(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """Ragged lines no wider than `width`. A word stands alone on the last only if it must."""
    done: list[list[str]] = [[]] if indent else []
    space = style.width(" ")
    used = indent - space if indent else width
    for word in _words(text, style, width):
        size = style.width(word)
        if used + space + size <= width:
            done[-1].append(word)
            used += space + size
        else:
            done.append([word])
            used = size
    lonely = len(done) > 1 and len(done[-1]) == 1 and len(done[-2]) > 2
    if lonely and used + space + style.width(done[-2][-1]) <= width:
        done[-1].insert(0, done[-2].pop())
    return [" ".join(words) for words in done]


def _words(text: str, style: Style, width: float) -> Iterator[str]:
    """The words, with any that is longer than a line cut into pieces. No-break spaces bind."""
    # A number that ends a sentence would read as a list marker at the start of a line.
    text = re.sub(r"(?<=[^\W\d]) (?=\d{1,2}\.(?: |$))", "\u00a0", text)
    for word in re.findall(r"[\S\u00a0]+", text):
        start, used = 0, 0.0
        if style.width(word) > width:
            for index, char in enumerate(word):
                if used + style.width(char) > width and index > start:
                    yield word[start:index]
                    start, used = index, 0
                used += style.width(char)
        yield word[start:]


def shorten(text: str, style: Style, width: float) -> str:
    """For a label that repeats text printed in full elsewhere, such as a running head."""
    if style.width(text) <= width:
        return text
    return "".join(wrap(text, style, width - style.width("…"))[:1]) + "…"
