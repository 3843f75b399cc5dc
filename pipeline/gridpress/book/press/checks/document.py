"""Checks of what a PDF holds besides its pages' ink: passwords, bookmarks and annotations."""

from typing import Any

from gridpress.book.press.checks.findings import Findings, Job


def check(file: Any, job: Job, found: Findings) -> None:
    if file.is_encrypted and (job.printer.vendor or job.pdfx):
        found.add("encryption", "the file is encrypted; save it without passwords or limits")
    if not job.printer.vendor:
        return
    if (outlines := file.Root.get("/Outlines")) is not None and "/First" in outlines:
        found.add("bookmarks", "the file has bookmarks, which belong in a screen edition")
    for number, page in enumerate(file.pages, 1):
        if len(page.obj.get("/Annots", ())):
            found.add("annotations", "links, comments or form fields must be removed", number)
        if page.obj.get("/UserUnit", 1) != 1:
            found.add("page-size", "the page has its own unit, and cannot be measured", number)
