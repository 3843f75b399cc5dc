"""Judges each page's fonts, lines, type and inks, at the size at which they are painted."""

from math import hypot, sqrt
from typing import Any

from gridpress.book.press.checks import inks, paints, resources
from gridpress.book.press.checks.commands import Matrix, Used, times, used_on
from gridpress.book.press.checks.findings import Findings, Job

_ROUNDING = 0.005


def check(file: Any, job: Job, found: Findings) -> set[int]:
    """Gives the pages whose colour shows only in a picture of them, such as those with images."""
    pictured = set()
    for number, page in enumerate(file.pages, 1):
        used = used_on(page)
        _judge(used, number, job, found)
        if used.pictures or any(paint.space == "other" for paint, _ in used.paints):
            pictured.add(number)
    return pictured


def _judge(used: Used, page: int, job: Job, found: Findings) -> None:
    maker = job.printer
    for name in used.absent_fonts:
        found.add("fonts", f"the font {name[:60]} is not embedded", page)
    for width, matrix in used.lines:
        if (weight := width * _narrowest(matrix)) < maker.least_line - _ROUNDING:
            cause = f"lines as thin as {{}} pt; the least is {maker.least_line:g} pt"
            found.add("lines", cause, page, least=weight)
    for size, text, matrix in used.sizes:
        a, b, c, d = times(text, matrix)
        points = size * abs(a * d - b * c) / (hypot(a, b) or 1)
        if points < maker.least_type - _ROUNDING:
            cause = f"type as small as {{}} pt; the least is {maker.least_type:g} pt"
            found.add("type", cause, page, least=points)
    if job.pdfx:
        resources.judge(used, page, job, found)
    if maker.vendor or job.pdfx:
        if used.transparent:
            found.add("transparency", paints.TRANSPARENT, page)
        for thing, space in used.blends if job.most_ink and not job.black else ():
            paints.weigh(inks.heaviest(thing, space), page, job, found)
        for paint, area in used.paints:
            paints.judge(paint, area, page, job, found)


def _narrowest(matrix: Matrix) -> float:
    """The least that it stretches any direction: its smaller singular value."""
    a, b, c, d = matrix
    return abs(sqrt((a + d) ** 2 + (b - c) ** 2) - sqrt((a - d) ** 2 + (b + c) ** 2)) / 2
