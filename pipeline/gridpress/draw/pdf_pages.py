"""The pages of someone's PDF: measured, and turned into forms that another PDF can show."""

from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

from gridpress.draw.box import PdfPage, Raster
from gridpress.draw.images import MOST_PIXELS, file_bytes
from gridpress.model.errors import InputError

Corners = tuple[float, float, float, float]  # left, bottom, right, top
_GREYS = {"rg": "g", "RG": "G"}


def load_pages(path: Path) -> tuple[list[PdfPage], dict[int, str]]:
    """With what each page would lose by being placed, under its index. Raises InputError."""
    import pikepdf

    data, pages, losses = file_bytes(path), [], {}
    try:
        with pikepdf.open(BytesIO(data), attempt_recovery=False) as pdf:
            root: Any = pdf.Root
            if len(root.get("/OCProperties", {}).get("/D", {}).get("/OFF", ())):
                cause = "this PDF has hidden layers, which would print; export it without them"
                raise InputError(cause, str(path))
            for index, page in enumerate(pdf.pages):
                page.as_form_xobject().read_bytes()  # so that damage shows now
                pages.append(_measured(data, index, page))
                if len(page.obj.get("/Annots", ())):
                    losses[index] = "has links, comments or form fields, which are left out"
            if faults := pdf.get_warnings():  # what is recovered may lack parts
                raise pikepdf.PdfError(faults[0])
    except pikepdf.PasswordError:
        raise InputError("this PDF needs a password; save it without one", str(path)) from None
    except InputError:
        raise
    except (pikepdf.PdfError, AttributeError, RuntimeError, TypeError, ValueError) as error:
        cause = "this is not a PDF, or it is damaged; export it again"
        raise InputError(cause, str(path)) from error
    if not pages:
        raise InputError("this PDF has no pages", str(path))
    return pages, losses


def as_form(page: Any, bleed: float) -> Any:
    """Upright and in points, with the bottom left of its trim at the origin."""
    left, bottom, right, top = corners_of(page.trimbox)
    unit, form = _unit(page), page.as_form_xobject(handle_transformations=False)
    more = bleed / unit
    form.BBox = [left - more, bottom - more, right + more, top + more]
    matrices = (
        (1, 0, 0, 1, -left, -bottom),
        (0, -1, 1, 0, -bottom, right),
        (-1, 0, 0, -1, right, top),
        (0, 1, -1, 0, top, -left),
    )
    form.Matrix = [value * unit for value in matrices[_turns(page)]]
    return form


def with_plain_greys(form: Any) -> None:
    """Word processors write black and grey as RGB. Writing them as greys loses nothing."""
    import pikepdf

    forms, seen = [form], {form.objgen}
    for each in forms:
        with suppress(pikepdf.PdfError, AttributeError, TypeError):  # preflight will speak of it
            for inner in each.get("/Resources", {}).get("/XObject", {}).values():
                if inner.get("/Subtype") == "/Form" and inner.objgen not in seen:
                    seen.add(inner.objgen)
                    forms.append(inner)
            steps: list[Any] = pikepdf.parse_content_stream(each)
            names = [str(step.operator) for step in steps]
            # `sc` takes as many numbers as the last colour had, so a change could break it.
            if _GREYS.keys() & names and not {"sc", "scn", "SC", "SCN"}.intersection(names):
                for index, (name, step) in enumerate(zip(names, steps, strict=True)):
                    if name in _GREYS and len(set(step.operands)) == 1:
                        steps[index] = [step.operands[0]], pikepdf.Operator(_GREYS[name])
                each.write(pikepdf.unparse_content_stream(steps))


def flattened(page: PdfPage, scale: float) -> PdfPage:
    """With its picture, at `scale` pixels to the point."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(page.data) as document:
            own = document[page.index]
            own.set_cropbox(*own.get_trimbox())
            return replace(page, picture=picture_of(own, scale * page.width / own.get_width()))
    except pypdfium2.PdfiumError as error:
        raise InputError("this PDF is damaged; export it again") from error


def picture_of(page: Any, scale: float) -> Raster:
    """Of a page that pdfium has opened. A huge one gets fewer pixels than asked."""
    width, height = page.get_size()
    scale = min(scale, (MOST_PIXELS / width / height) ** 0.5)
    image = page.render(scale, draw_annots=False).to_pil().convert("RGB")
    image.save(out := BytesIO(), "PNG", compress_level=1)
    return Raster(out.getvalue(), *image.size)


def _measured(data: bytes, index: int, page: Any) -> PdfPage:
    trim, outer, unit = corners_of(page.trimbox), corners_of(page.bleedbox), _unit(page)
    size = (trim[2] - trim[0]) * unit, (trim[3] - trim[1]) * unit
    if min(size) < 1:
        raise ValueError("a page has no size")
    bleed = max(abs(edge - own) for edge, own in zip(outer, trim, strict=True)) * unit
    width, height = reversed(size) if _turns(page) % 2 else size
    return PdfPage(data, index, width, height, bleed)


def corners_of(box: Any) -> Corners:
    a, b, c, d = map(float, box)
    return min(a, c), min(b, d), max(a, c), max(b, d)


def _unit(page: Any) -> float:
    return float(page.obj.get("/UserUnit", 1))


def _turns(page: Any) -> int:
    return int(page.obj.get("/Rotate", 0)) // 90 % 4
