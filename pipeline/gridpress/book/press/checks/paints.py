"""The colours that a PDF paints with, and which of them a printer takes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pikepdf

from gridpress.book.press.checks.findings import Findings, Job

COLOURED = "there is colour in a black interior"
TRANSPARENT = "transparency must be flattened"

_NEUTRAL = 0.01
_NAMED = {
    "/DeviceGray": "grey",
    "/CalGray": "grey",
    "/DeviceRGB": "rgb",
    "/CalRGB": "rgb",
    "/DeviceCMYK": "cmyk",
    "/Pattern": "other",
}
_BASES = {"/Indexed": 1, "/Pattern": 1, "/Separation": 2, "/DeviceN": 2}
_DEFAULTS = {"/DeviceGray": "/DefaultGray", "/DeviceCMYK": "/DefaultCMYK"}
_PROCESS = {"/Black", "/Cyan", "/Magenta", "/Yellow", "/All", "/None"}


class Paint(NamedTuple):
    space: str  # grey, rgb, cmyk, spot, or other
    parts: tuple[float, ...]  # none where they vary, as in an image


BLACK = Paint("grey", (0,))


def looked_up(space: Any, resources: Any) -> Any:
    if isinstance(space, pikepdf.Name) and str(space) not in _NAMED:
        return resources["/ColorSpace"][space]
    return space


def family(space: Any) -> str:
    return str(space if isinstance(space, pikepdf.Name) else space[0])


def families(space: Any, resources: Any) -> Iterator[str]:
    """Its own, and those that it rests on: a palette's, a spot colour's stand-in, a default."""
    space = looked_up(space, resources)
    yield (name := family(space))
    if name in _BASES and isinstance(space, pikepdf.Array) and len(space) > _BASES[name]:
        yield from families(space[_BASES[name]], resources)
    elif name in _DEFAULTS and _DEFAULTS[name] in resources.get("/ColorSpace", {}):
        yield family(resources["/ColorSpace"][_DEFAULTS[name]])


def filters(thing: Any) -> list[str]:
    given = thing.get("/Filter", ())
    return list(map(str, [given] if isinstance(given, pikepdf.Name) else given))


def first_of(space: Any, resources: Any) -> Paint:
    """The colour that is current once `space` is chosen."""
    space = looked_up(space, resources)
    name = family(space)
    kind = _NAMED.get(name, "other")
    if name == "/ICCBased":
        kind = {1: "grey", 3: "rgb", 4: "cmyk"}[int(space[1].N)]
    elif name in ("/Separation", "/DeviceN"):
        inks = [space[1]] if name == "/Separation" else space[1]
        kind = "other" if set(map(str, inks)) <= _PROCESS else "spot"
    return Paint(kind, {"grey": (0,), "rgb": (0, 0, 0), "cmyk": (0, 0, 0, 1)}.get(kind, ()))


def judge(paint: Paint, area: bool, page: int, job: Job, found: Findings) -> None:
    (space, parts), maker = paint, job.printer
    if space == "spot" and maker.vendor:
        found.add("colour", "spot colours must be converted", page)
    elif space == "rgb" and (maker.refuses_rgb or job.pdfx):
        found.add("colour", to_convert("RGB", job), page)
    elif not job.black:
        if space == "cmyk":
            weigh(sum(parts), page, job, found)
    elif parts and space != "other":
        tint = _tint(paint)
        if tint is None:
            found.add("colour", COLOURED, page)
        elif area and 0.002 < tint < maker.least_tint - 0.002:
            cause = f"grey fills as pale as {{}}%; the least is {maker.least_tint:.0%}"
            found.add("tints", cause, page, least=round(tint * 100, 1))


def to_convert(what: str, job: Job) -> str:
    return f"{what} must be converted to {'grey' if job.black else 'CMYK'}"


def weigh(ink: float, page: int, job: Job, found: Findings) -> None:
    if job.most_ink and ink > job.most_ink + _NEUTRAL:
        found.add("colour", f"the inks add up to more than {job.most_ink:.0%}", page)


def _tint(paint: Paint) -> float | None:
    """The share of black in a grey. None for a colour."""
    if paint.space == "cmyk":
        return paint.parts[3] if max(paint.parts[:3]) <= _NEUTRAL else None
    return 1 - paint.parts[0] if max(paint.parts) - min(paint.parts) <= _NEUTRAL else None
