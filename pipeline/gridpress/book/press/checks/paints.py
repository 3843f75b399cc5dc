"""The colours that a PDF paints with, and which of them a printer takes."""

from typing import Any, NamedTuple

import pikepdf

from gridpress.book.press.checks.findings import Findings, Job

COLOURED = "there is colour in a black interior"

_NEUTRAL = 0.01
_NAMED = {
    "/DeviceGray": "grey",
    "/CalGray": "grey",
    "/DeviceRGB": "rgb",
    "/CalRGB": "rgb",
    "/DeviceCMYK": "cmyk",
    "/Pattern": "other",
}
_PROCESS = {"/Black", "/Cyan", "/Magenta", "/Yellow", "/All", "/None"}


class Paint(NamedTuple):
    space: str  # grey, rgb, cmyk, spot, or other
    parts: tuple[float, ...]  # none where they vary, as in an image


BLACK = Paint("grey", (0,))


def first_of(space: Any, resources: Any) -> Paint:
    """The colour that is current once `space` is chosen."""
    if isinstance(space, pikepdf.Name) and str(space) not in _NAMED:
        space = resources["/ColorSpace"][space]
    family = str(space if isinstance(space, pikepdf.Name) else space[0])
    kind = _NAMED.get(family, "other")
    if family == "/ICCBased":
        kind = {1: "grey", 3: "rgb", 4: "cmyk"}[int(space[1].N)]
    elif family in ("/Separation", "/DeviceN"):
        inks = [space[1]] if family == "/Separation" else space[1]
        kind = "other" if set(map(str, inks)) <= _PROCESS else "spot"
    return Paint(kind, {"grey": (0,), "rgb": (0, 0, 0), "cmyk": (0, 0, 0, 1)}.get(kind, ()))


def judge(paint: Paint, area: bool, page: int, job: Job, found: Findings) -> None:
    (space, parts), maker = paint, job.printer
    if space == "spot":
        found.add("colour", "spot colours must be converted", page)
    elif space == "rgb" and maker.refuses_rgb:
        found.add("colour", f"RGB must be converted to {'CMYK' if job.cover else 'grey'}", page)
    elif job.cover:
        if space == "cmyk" and (most := maker.cover.most_ink) and sum(parts) > most + _NEUTRAL:
            found.add("colour", f"the inks add up to more than {most:.0%}", page)
    elif parts and space != "other":
        tint = _tint(paint)
        if tint is None:
            found.add("colour", COLOURED, page)
        elif area and 0.002 < tint < maker.least_tint - 0.002:
            cause = f"grey fills as pale as {{}}%; the least is {maker.least_tint:.0%}"
            found.add("tints", cause, page, least=round(tint * 100, 1))


def _tint(paint: Paint) -> float | None:
    """The share of black in a grey. None for a colour."""
    if paint.space == "cmyk":
        return paint.parts[3] if max(paint.parts[:3]) <= _NEUTRAL else None
    return 1 - paint.parts[0] if max(paint.parts) - min(paint.parts) <= _NEUTRAL else None
