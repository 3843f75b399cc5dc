"""The glyphs that set a run of text, and their outlines, from HarfBuzz."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any

import uharfbuzz
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen

from gridpress.draw.box import Run
from gridpress.draw.direction import LEFT_MARK, RIGHT_MARK, is_shaped, right_to_left
from gridpress.draw.fonts import Font
from gridpress.draw.opentype import EM, opened
from gridpress.draw.shapes import turned
from gridpress.model.sheet import Point


@dataclass(frozen=True, slots=True)
class Cluster:
    """What a reader takes for one sign: a letter with its marks, a ligature or a syllable."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]  # each glyph's number, then its x and y, upward
    advance: float


@lru_cache(maxsize=8192)
def clusters(font: Font, text: str) -> tuple[Cluster, ...]:
    """From left to right. The text is of one script and one direction."""
    if is_shaped(text):
        return tuple(_shape(font, text))
    glyph = opened(font.path).get_nominal_glyph
    return tuple(
        Cluster(char, ((glyph(ord(char)) or 0, 0, 0),), font.widths[char] * EM) for char in text
    )


def _shape(font: Font, marked: str) -> Iterator[Cluster]:
    """Word by word, since lines are broken by adding up the widths of words."""
    leftward = right_to_left(marked)
    words = re.findall(" |[^ ]+", marked.lstrip(LEFT_MARK + RIGHT_MARK))
    for word in words[::-1] if leftward else words:
        yield from (
            [Cluster(" ", (), font.widths[" "] * EM)]
            if word == " "
            else _word(font, word, leftward)
        )


def _word(font: Font, word: str, leftward: bool) -> Iterator[Cluster]:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, word)))
    buffer.direction, buffer.language = "rtl" if leftward else "ltr", "und"  # not the machine's
    buffer.guess_segment_properties()
    uharfbuzz.shape(opened(font.path), buffer)
    ends = dict(pairwise([*sorted({info.cluster for info in buffer.glyph_infos}), len(word)]))
    shaped = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    for start, members in groupby(shaped, lambda pair: pair[0].cluster):
        glyphs, x = [], 0
        for info, place in members:
            glyphs.append((info.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
        yield Cluster(word[start : ends[start]], tuple(glyphs), x)


def trace(font: Font, cluster: Cluster, pen: Any) -> None:
    """Draws with one of fontTools' pens."""
    for glyph, x, y in cluster.glyphs:
        opened(font.path).draw_glyph_with_pen(glyph, TransformPen(pen, (1, 0, 0, 1, x, y)))


def inked(run: Run) -> list[Point]:
    """The corners of each sign's ink, measured as `run.at` is."""
    points, along, scale = [], 0.0, run.size / EM
    for cluster in clusters(run.font, run.text):
        if bounds := _bounds(run.font, cluster):
            xs, ys = bounds[::2], bounds[1::2]
            points += [(along + x * scale, -y * scale) for x in xs for y in ys]
        along += cluster.advance * scale + run.tracking
    return [turned(point, run.angle, run.at) for point in points]


@lru_cache(maxsize=4096)
def _bounds(font: Font, cluster: Cluster) -> tuple[float, ...]:
    trace(font, cluster, pen := BoundsPen(None))
    return tuple(pen.bounds or ())
