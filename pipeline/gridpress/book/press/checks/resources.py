"""PDF/X-1a:2001 for what a page draws with: colour spaces, images, forms, fonts and settings."""

from collections.abc import Iterator
from typing import Any

import pikepdf

from gridpress.book.press.checks import paints
from gridpress.book.press.checks.commands import Used
from gridpress.book.press.checks.findings import Findings, Job

_SPACES = {
    "/DeviceRGB": "RGB",
    "/CalRGB": "RGB",
    "/Lab": "Lab colour",
    "/CalGray": "calibrated grey",
    "/ICCBased": "colour with an ICC profile",
}
_FILTERS = {"/LZWDecode": "LZW", "/JBIG2Decode": "JBIG2", "/JPXDecode": "JPEG 2000"}
_FILTERS["/LZW"] = "LZW"  # in an inline image; older versions of pikepdf do not spell it out
_KEYS = {
    "/OPI": "OPI stand-ins must be replaced by their images",
    "/Ref": "a drawing is kept in another file",
    "/PS": "PostScript must be removed",
    "/Alternates": "alternate images must be removed",
    "/OC": "layers must be flattened",
}


def judge(used: Used, page: int, job: Job, found: Findings) -> None:
    for family in used.spaces & _SPACES.keys():
        found.add("colour", paints.to_convert(_SPACES[family], job), page)
    for settings in used.settings:
        for cause in _curves(settings):
            found.add("transfer", cause, page)
    for thing in used.things:
        for check, cause in (*_stored(thing), *_drawn(thing)):
            found.add(check, cause, page)


def check_streams(file: Any, found: Findings) -> None:
    """For those that belong to no page. A fault that a page has is still listed once."""
    for thing in file.objects:
        if isinstance(thing, pikepdf.Stream):
            for check, cause in _stored(thing):
                found.add(check, cause)


def _stored(thing: Any) -> Iterator[tuple[str, str]]:
    for name in paints.filters(thing):
        if name in _FILTERS:
            yield "compression", f"{_FILTERS[name]} compression is not allowed in PDF/X-1a"
    if isinstance(thing, pikepdf.Stream) and "/F" in thing:
        yield "content", _KEYS["/Ref"]


def _drawn(thing: Any) -> Iterator[tuple[str, str]]:
    yield from (("content", cause) for key, cause in _KEYS.items() if key in thing)
    if "/PS" in (thing.get("/Subtype"), thing.get("/Subtype2")):
        yield "content", _KEYS["/PS"]
    if thing.get("/Group", {}).get("/S") == "/Transparency":
        yield "transparency", paints.TRANSPARENT
    if thing.get("/BitsPerComponent") == 16 and thing.get("/Subtype") == "/Image":
        yield "content", "images of 16 bits must be reduced to 8"
    if thing.get("/Subtype") == "/OpenType":
        yield "fonts", "a font is embedded as OpenType, which PDF 1.3 does not know"


def _curves(settings: Any) -> Iterator[str]:
    if "/TR" in settings or settings.get("/TR2", "/Default") != "/Default":
        yield "transfer functions must be applied or removed"
    screen = settings.get("/HT")
    if "/HTP" in settings or (
        isinstance(screen, pikepdf.Dictionary | pikepdf.Stream)
        and (screen.get("/HalftoneType") not in (1, 5) or "/HalftoneName" in screen)
    ):
        yield "a halftone must be of type 1 or 5, with no name or phase"
