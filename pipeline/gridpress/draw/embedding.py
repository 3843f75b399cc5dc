"""Embeds in a PDF what ReportLab cannot: shaped text, and fonts that are not plain TrueType.

Each sign that is used becomes one glyph of a new TrueType font. A letter with its marks is then
one code with one text, which any reader can extract, and the file needs no more than PDF 1.3.
"""

import zlib
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from gridpress.draw.direction import right_to_left
from gridpress.draw.fonts import Font
from gridpress.draw.glyphs import Cluster, clusters, trace
from gridpress.draw.opentype import EM, postscript_name

_TOLERANCE = 0.5  # how far a converted curve may stray, in 2048ths of an em
_SYMBOLIC = 4


class Subset:
    """The signs of one font that one document uses."""

    def __init__(self, font: Font, key: str) -> None:
        self._font, self._key = font, key
        self._codes: dict[Cluster, int] = {}

    def show(self, font: Font, size: float, text: str) -> str:
        signs = clusters(font, text)
        if right_to_left(text):
            signs = tuple(part for sign in signs for part in _letters(sign))
        codes = (self._codes.setdefault(sign, len(self._codes) + 1) for sign in signs)
        return f"/{self._key} {size:.3f} Tf <{''.join(f'{code:04x}' for code in codes)}> Tj"

    def add_to(self, document: Any) -> None:
        def stream(data: bytes, **about: int) -> Any:
            packing = PDFDictionary({"Filter": PDFName("FlateDecode"), **about})
            return document.Reference(PDFStream(packing, zlib.compress(data)))

        def entry(**keys: Any) -> Any:
            return document.Reference(PDFDictionary(keys))

        digest = sha256(repr((self._font.name, list(self._codes))).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = f"{tag}+{postscript_name(self._font.path)}"
        data, bounds = self._file(name)
        descriptor = entry(
            Type=PDFName("FontDescriptor"),
            FontName=PDFName(name),
            Flags=_SYMBOLIC,
            FontBBox=PDFArray(bounds),
            ItalicAngle=0,
            Ascent=bounds[3],
            Descent=min(bounds[1], 0),
            CapHeight=round(self._font.cap_height * 1000),
            StemV=80,
            FontFile2=stream(data, Length1=len(data)),
        )
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = entry(
            Type=PDFName("Font"),
            Subtype=PDFName("CIDFontType2"),
            BaseFont=PDFName(name),
            CIDSystemInfo=PDFDictionary({**system, "Supplement": 0}),
            FontDescriptor=descriptor,
            CIDToGIDMap=PDFName("Identity"),
            W=PDFArray([1, PDFArray([sign.advance * 1000 / EM for sign in self._codes])]),
        )
        document.idToObject["BasicFonts"].dict[self._key] = entry(
            Type=PDFName("Font"),
            Subtype=PDFName("Type0"),
            BaseFont=PDFName(name),
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=stream(self._texts()),
        )

    def _file(self, name: str) -> tuple[bytes, list[int]]:
        """The font, and the box round all its glyphs in thousandths of an em."""
        glyphs, advances = {}, {}
        for code, sign in enumerate([Cluster("", (), 0), *self._codes]):
            pen = TTGlyphPen(None)
            trace(self._font, sign, Cu2QuPen(pen, _TOLERANCE))
            key = f"g{code}" if code else ".notdef"
            glyphs[key], advances[key] = pen.glyph(), max(round(sign.advance), 0)
        builder = FontBuilder(EM)
        builder.updateHead(created=0, modified=0)
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({})
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({key: (advances[key], glyphs[key].xMin) for key in glyphs})
        builder.setupHorizontalHeader(ascent=EM, descent=-EM // 4)
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
        builder.setupPost(keepGlyphNames=False)
        builder.save(out := BytesIO())
        head = builder.font["head"]
        edges = head.xMin, head.yMin, head.xMax, head.yMax
        return out.getvalue(), [round(edge * 1000 / EM) for edge in edges]

    def _texts(self) -> bytes:
        """The map from codes to the text that they stand for."""
        pairs = [
            f"<{code:04x}> <{sign.text[:128].encode('utf-16-be').hex()}>"
            for sign, code in self._codes.items()
        ]
        groups = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *("\n".join([f"{len(group)} beginbfchar", *group, "endbfchar"]) for group in groups),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
        return "\n".join(lines).encode()


def _letters(sign: Cluster) -> Iterator[Cluster]:
    """A code for each, with the ink on one: readers turn leftward text round letter by letter."""
    for index, char in enumerate(reversed(sign.text)):
        yield Cluster(char, () if index else sign.glyphs, sign.advance / len(sign.text))
