"""The glyphs that set a run of text, and their outlines, from HarfBuzz."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import uharfbuzz
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen

from gridpress.draw.box import Run
from gridpress.draw.fonts import Font
from gridpress.draw.shapes import turned
from gridpress.model.sheet import Point

EM = 2048  # the units of every measure here


@dataclass(frozen=True, slots=True)
class Cluster:
    """What a reader takes for one sign: a letter with its marks, a ligature or a syllable."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]  # each glyph's number, then its x and y, upward
    advance: float


@cache
def _opened(font: Font) -> Any:
    opened = uharfbuzz.Font(uharfbuzz.Face(font.path.read_bytes()))
    opened.scale = EM, EM
    return opened


@lru_cache(maxsize=8192)
def clusters(font: Font, text: str) -> tuple[Cluster, ...]:
    """From left to right."""
    glyph = _opened(font).get_nominal_glyph
    return tuple(
        Cluster(char, ((glyph(ord(char)) or 0, 0, 0),), font.widths[char] * EM) for char in text
    )


def trace(font: Font, cluster: Cluster, pen: Any) -> None:
    """Draws with one of fontTools' pens."""
    for glyph, x, y in cluster.glyphs:
        _opened(font).draw_glyph_with_pen(glyph, TransformPen(pen, (1, 0, 0, 1, x, y)))


def inked(run: Run) -> list[Point]:
    """The corners of each sign's ink, measured as `run.at` is."""
    points, along, scale = [], 0.0, run.size / EM
    for cluster in clusters(run.font, run.text):
        trace(run.font, cluster, pen := BoundsPen(None))
        if pen.bounds:
            xs, ys = pen.bounds[::2], pen.bounds[1::2]
            points += [(along + x * scale, -y * scale) for x in xs for y in ys]
        along += cluster.advance * scale + run.tracking
    return [turned(point, run.angle, run.at) for point in points]
