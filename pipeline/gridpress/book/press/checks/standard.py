"""PDF/X-1a:2001 for the file as a whole: what it must say of itself, and what it may not hold.

The demands are those of the public descriptions that docs/printers.md cites.
"""

import re
from collections.abc import Iterator
from typing import Any

import pikepdf

from gridpress.book.press.checks.findings import Findings, Job
from gridpress.draw.pdf_pages import Corners, corners_of
from gridpress.templates.printers import PDFX

_DATE = re.compile(r"(D:)?[0-9]{4}((0[1-9]|1[0-2])([0-9]{2}){0,4})?([Z+-][0-9']*)?")
_ROUNDING = 0.01
_ACTIONS = "actions, scripts and forms must be removed"


def check(file: Any, job: Job, found: Findings) -> None:
    info = file.trailer.get("/Info", {})
    if "/GTS_PDFXVersion" not in info:  # then it lacks all the rest too, and one line says more
        found.add("pdfx", f"the file is not PDF/X; export it as {PDFX}")
    else:
        for name, causes in (
            ("pdfx", _version(file, info, job)),
            ("metadata", _metadata(file, info)),
            ("output-intent", _intent(file.Root)),
        ):
            for cause in causes:
                found.add(name, cause)
    if _acts(file.Root):
        found.add("actions", _ACTIONS)
    if "/EmbeddedFiles" in file.Root.get("/Names", {}):
        found.add("content", "attached files must be removed")
    if "/OCProperties" in file.Root:
        found.add("content", "layers must be flattened")
    for number, page in enumerate(file.pages, 1):
        for cause in _boxes(page):
            found.add("boxes", cause, number)
        notes = page.obj.get("/Annots", ())
        if "/AA" in page.obj or any("/A" in note or "/AA" in note for note in notes):
            found.add("actions", _ACTIONS, number)
        if not job.printer.vendor and any(_printed(note, page) for note in notes):
            found.add("annotations", "links and comments must lie outside the bleed", number)
        if "/SeparationInfo" in page.obj:
            found.add("content", "the page is one plate of a separation", number)


def _version(file: Any, info: Any, job: Job) -> Iterator[str]:
    version, level = str(info.GTS_PDFXVersion), str(info.get("/GTS_PDFXConformance", ""))
    # The standard's own form has both keys. Ghostscript writes the level as the version.
    if version not in job.pdfx and (version, level) != ("PDF/X-1:2001", PDFX):
        yield f"the file says that it is {(level or version)[:40]}; export it as {PDFX}"
    if (latest := max(file.pdf_version, str(file.Root.get("/Version", "/"))[1:])) > "1.3":
        yield f"the file is PDF {latest[:8]}; PDF/X-1a allows 1.3 at most"


def _metadata(file: Any, info: Any) -> Iterator[str]:
    if not str(info.get("/Title", "")).strip():
        yield "the file has no title"
    for key, what in (("/CreationDate", "creation"), ("/ModDate", "last change")):
        if not _DATE.fullmatch(str(info.get(key, ""))):
            yield f"the file has no valid date of {what}"
    trapped = info.get("/Trapped")
    if not isinstance(trapped, pikepdf.Name) or str(trapped) not in ("/True", "/False"):
        yield "the file must say whether it is trapped: Trapped is True or False"
    if len(file.trailer.get("/ID", ())) != 2:
        yield "the file has no ID"


def _intent(root: Any) -> Iterator[str]:
    intents = [each for each in root.get("/OutputIntents", ()) if each.get("/S") == "/GTS_PDFX"]
    if len(intents) != 1:
        yield f"the file needs one output intent for PDF/X, and has {len(intents)}"
        return
    condition = str(intents[0].get("/OutputConditionIdentifier", "")).strip()
    if not condition:
        yield "the output intent names no printing condition"
    if (profile := intents[0].get("/DestOutputProfile")) is None:
        if condition == "Custom" or not str(intents[0].get("/RegistryName", "")):
            yield "a printing condition that is in no registry needs an embedded profile"
    elif profile.read_bytes()[12:20] not in (b"prtrCMYK", b"prtrGRAY"):
        yield "the embedded profile is not that of a CMYK or grey press"


def _acts(root: Any) -> bool:
    return (
        isinstance(root.get("/OpenAction"), pikepdf.Dictionary)  # an array is just a first page
        or "/AA" in root
        or "/JavaScript" in root.get("/Names", {})
        or bool(len(root.get("/AcroForm", {}).get("/Fields", ())))
        or any("/A" in mark for mark in _bookmarks(root))
    )


def _bookmarks(root: Any) -> Iterator[Any]:
    waiting, seen = [root.get("/Outlines")], set()
    while waiting:
        if (mark := waiting.pop()) is not None and mark.objgen not in seen:
            seen.add(mark.objgen)
            waiting += mark.get("/First"), mark.get("/Next")
            yield mark


def _boxes(page: Any) -> Iterator[str]:
    cuts = [key for key in ("/TrimBox", "/ArtBox") if key in page.obj]
    if len(cuts) != 1:
        yield "a page may not have both a trim box and an art box" if cuts else "no trim box"
        return
    cut, media = corners_of(page.obj[cuts[0]]), corners_of(page.mediabox)
    bleed = corners_of(page.obj.get("/BleedBox", cut))
    if not _holds(bleed, cut):
        yield "the trim box reaches outside the bleed box"
    if not (_holds(media, bleed) and _holds(corners_of(page.cropbox), cut)):
        yield "the trim or bleed box reaches outside the page"


def _printed(note: Any, page: Any) -> bool:
    if note.get("/Subtype") == "/TrapNet":
        return False
    boxes = (page.obj[key] for key in ("/BleedBox", "/TrimBox", "/ArtBox") if key in page.obj)
    one, other = corners_of(note.Rect), corners_of(next(boxes, page.mediabox))
    return all(one[i] < other[i + 2] and other[i] < one[i + 2] for i in (0, 1))


def _holds(outer: Corners, inner: Corners) -> bool:
    return all(
        outer[i] - _ROUNDING <= inner[i] and inner[i + 2] <= outer[i + 2] + _ROUNDING
        for i in (0, 1)
    )
