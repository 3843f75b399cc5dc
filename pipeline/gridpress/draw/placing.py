"""Puts pictures and other PDFs' pages into a PDF. Each is stored once, however often it shows."""

import re
import zlib
from contextlib import ExitStack
from io import BytesIO
from typing import Any

from gridpress.draw.box import PdfPage, Placed, Raster
from gridpress.draw.images import as_jpeg, pixels
from gridpress.draw.pdf_pages import as_form, with_plain_greys

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_AS_A_PAGE_STARTS = "0 g 0 G 1 w 0 J 0 j [] 0 d 0 Tc"
_USE = re.compile(rb"(/Placed[0-9]+) Do")


class Placer:
    """Pages name what they show through `draw`, and `finish` supplies it."""

    def __init__(self, grey: bool, most_ink: float | None) -> None:
        self._grey, self._most_ink = grey, most_ink
        self._names: dict[Raster | PdfPage, str] = {}

    def draw(self, placed: Placed, x: float, y: float) -> str:
        """The operators, for a box whose top left is at (x, y) of the PDF's page."""
        name = self._names.setdefault(placed.source, f"/Placed{len(self._names)}")
        clip = ""
        if placed.clip:
            left, top, width, height = placed.clip
            clip = f"{x + left:.3f} {y - top - height:.3f} {width:.3f} {height:.3f} re W n "
        corner = f"{x + placed.at[0]:.3f} {y - placed.at[1] - placed.height:.3f}"
        across, up = placed.width, placed.height
        if isinstance(page := placed.source, PdfPage):
            across, up = across / page.width, up / page.height
        return f"q {_AS_A_PAGE_STARTS} {clip}{across:.5f} 0 0 {up:.5f} {corner} cm {name} Do Q"

    def finish(self, data: bytes) -> bytes:
        if not self._names:
            return data
        import pikepdf

        with pikepdf.open(BytesIO(data)) as pdf, ExitStack() as stack:
            files = {source.data for source in self._names if isinstance(source, PdfPage)}
            opened = {file: stack.enter_context(pikepdf.open(BytesIO(file))) for file in files}
            bleed, made = float(pdf.pages[0].trimbox[0]), {}
            for source, name in self._names.items():
                if isinstance(source, Raster):
                    made[name] = self._image(pdf, source)
                else:
                    own = opened[source.data].pages[source.index]
                    form = as_form(own, min(bleed, source.bleed))
                    if self._grey or self._most_ink:
                        with_plain_greys(form)
                    made[name] = pdf.copy_foreign(form)
            for page in pdf.pages:
                if names := _USE.findall(page.Contents.read_bytes()):
                    used = {name.decode(): made[name.decode()] for name in names}
                    page.Resources.XObject = pikepdf.Dictionary(used)
            pdf.save(out := BytesIO(), deterministic_id=True)
        return out.getvalue()

    def _image(self, pdf: Any, raster: Raster) -> Any:
        from pikepdf import Name

        image = pixels(raster, self._grey, self._most_ink)
        jpeg = as_jpeg(raster, image)
        return pdf.make_stream(
            jpeg or zlib.compress(image.tobytes(), 4),
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=image.width,
            Height=image.height,
            ColorSpace=Name(_SPACES[image.mode]),
            BitsPerComponent=8,
            Filter=Name.DCTDecode if jpeg else Name.FlateDecode,
        )
