"""Sets plain text in lines. There is no markup: whatever a user typed is printed as typed."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from gridpress.draw.box import Box, Run
from gridpress.draw.direction import directed, is_shaped, right_to_left
from gridpress.draw.fonts import Face, runs
from gridpress.model.errors import InputError
from gridpress.model.sheet import BLACK, Colour

Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_JOINT = re.compile("[-‐–—\u200b]")
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese, Khmer
_VIRAMA = 9  # a combining class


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
        return self.face.width(text) * self.size + self.tracking_in(text) * len(text)

    def tracking_in(self, text: str) -> float:
        """Space between letters would tear a joined script apart."""
        return 0 if self.tracking and is_shaped(text) else self.tracking


def line(text: str, style: Style, width: float | None = None, align: Align = "left") -> Box:
    """One unbroken line, in a box of `width` or else of its own width."""
    own = style.width(text)
    width = own if width is None else width
    x, ink = (width - own) * _SHARE[align], []
    tracking = style.tracking_in(text)
    for font, part, ems in runs(style.face, text.upper() if style.capitals else text):
        ink.append(Run((x, style.baseline), part, font, style.size, style.colour, 0, tracking))
        x += ems * style.size + tracking * len(part)
    return Box(width, style.leading, tuple(ink))


def lines(text: str, style: Style, width: float, align: Align = "left") -> list[Box]:
    """A paragraph. If it runs from right to left, "left" is the side where it starts."""
    if align == "left" and right_to_left(text):
        align = "right"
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
    leftward = right_to_left(text)
    return [directed(" ".join(words), leftward) for words in done]


def _words(text: str, style: Style, width: float) -> Iterator[str]:
    """The words, with any that is longer than a line cut into pieces. No-break spaces bind."""
    # A number that ends a clause would read as a list marker at the start of a line.
    text = re.sub(r"(?<=[^\W\d]) (?=\d{1,2}[.,](?: |$))", "\u00a0", text)
    for word in re.findall(r"[\S\u00a0]+", text):
        if style.width(word) > width:
            yield from cut(word, style, width)
        else:
            yield word


def cut(word: str, style: Style, width: float) -> Iterator[str]:
    """Pieces that each fit a line. One ends after a dash or at a zero-width space, if it can."""
    while (end := _fitting(word, style, width)) < len(word):
        if joints := [found.end() for found in _JOINT.finditer(word, 1, end)]:
            end = joints[-1]
        elif _UNSPACED.match(word, end):
            raise InputError(
                f"'{word[:20]}…' is longer than a line, and its script does not show where words "
                "end; put spaces or zero-width spaces (U+200B) where a line may break"
            )
        yield word[:end]
        word = word[end:]
    yield word


def _fitting(word: str, style: Style, width: float) -> int:
    """How many characters fit, in whole signs, and one sign at least."""
    end = 0
    for sign in _signs(word):
        if end and style.width(word[: end + len(sign)]) > width:
            break
        end += len(sign)
    return end


def _signs(word: str) -> Iterator[str]:
    """Each letter with its marks, and with any letter that a virama ties to it."""
    start = 0
    for index in range(1, len(word)):
        tied = (
            unicodedata.combining(word[index - 1]) == _VIRAMA
            or "\u200d" in word[index - 1 : index + 1]
        )
        if not tied and not unicodedata.category(word[index]).startswith("M"):
            yield word[start:index]
            start = index
    yield word[start:]


def mirrored(row: Box) -> Box:
    """For text that runs from right to left: a row's parts change sides, and keep their looks."""
    parts = tuple(
        (row.width - x - part.width, y, mirrored(part) if part.width == row.width else part)
        for x, y, part in row.parts
    )
    return replace(row, parts=parts)


def shorten(text: str, style: Style, width: float) -> str:
    """For a label that repeats text printed in full elsewhere, such as a running head."""
    if style.width(text) <= width:
        return text
    room = width - style.width("…")
    if _UNSPACED.search(text):
        return text[: _fitting(text, style, room)] + "…"
    return "".join(wrap(text, style, room)[:1]) + "…"
