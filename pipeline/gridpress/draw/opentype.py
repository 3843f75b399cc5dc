"""Opens any OpenType font with HarfBuzz: of either kind of outline, variable, collected or WOFF."""

import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz
from fontTools.ttLib import TTFont

from gridpress.draw.fonts import file_and_style
from gridpress.model.errors import InputError

EM = 2048  # the units of every measure of an opened font
_DAMAGED = "this is no TrueType or OpenType font, or it is damaged; use a .ttf or .otf file"
_STYLE, _FULL_NAME, _POSTSCRIPT_NAME, _OWN_STYLE = 2, 4, 6, 17  # entries of the table of names


@cache
def opened(path: Path) -> Any:
    """A HarfBuzz font. Raises InputError if it cannot be embedded."""
    file, style = file_and_style(path)
    try:
        blob = uharfbuzz.Blob(_unpacked(file.read_bytes()))
        first = uharfbuzz.Face(blob)
        if not (first.glyph_count and first.unicodes):
            raise InputError(_DAMAGED)
        faces = [uharfbuzz.Face(blob, index) for index in range(first.count)]
        font = _styled(faces, style) if style else uharfbuzz.Font(first)
        _check(font.face)
    except InputError as error:
        raise InputError(error.cause, str(file)) from error
    font.scale = EM, EM
    return font


def metrics(path: Path) -> tuple[dict[str, float], float]:
    """Each character's width, and the height of capitals, in ems."""
    font = opened(path)
    glyphs = {chr(code): font.get_nominal_glyph(code) for code in font.face.unicodes}
    widths = {char: font.get_glyph_h_advance(glyph) / EM for char, glyph in glyphs.items() if glyph}
    capital = font.get_glyph_extents(glyphs["H"]) if glyphs.get("H") else None
    return widths, capital.y_bearing / EM if capital else 0.7


def postscript_name(path: Path) -> str:
    name = opened(path).face.get_name(_POSTSCRIPT_NAME) or "Font"
    style = file_and_style(path)[1]
    return re.sub("[^A-Za-z0-9-]", "", f"{name}-{style}" if style else name)[:56]


def _unpacked(data: bytes) -> bytes:
    """HarfBuzz reads no WOFF, and would draw nothing for the glyphs of a file that is cut short."""
    try:
        font = TTFont(BytesIO(data), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
        if font.flavor:
            font.flavor = None
            font.save(out := BytesIO())
            return out.getvalue()
        tables = font.reader.tables
    except Exception as error:  # the parser fails in many ways on a damaged font
        raise InputError(_DAMAGED) from error
    if any(
        not tag.isascii() or each.offset + each.length > len(data) for tag, each in tables.items()
    ):
        raise InputError(_DAMAGED)
    return data


def _check(face: Any) -> None:
    tables = {"glyf", "CFF ", "CFF2"}.intersection(face.table_tags)
    if not tables:
        raise InputError("this font has no outlines to print; choose another")
    font = uharfbuzz.Font(face)
    extents = map(font.get_glyph_extents, range(face.glyph_count))
    if not any(each and each.width for each in extents):
        raise InputError(_DAMAGED)


def _styled(faces: list[Any], style: str) -> Any:
    def plain(name: str) -> str:
        return re.sub(r"[\W_]", "", name).casefold()

    offered = []
    for face, names, place in _styles(faces):
        offered += names[:1]
        if plain(style) in map(plain, names):
            font = uharfbuzz.Font(face)
            font.set_variations(place)
            return font
    for axis in faces[0].axis_infos:
        if axis.tag == "wght":
            offered.append(f"a weight from {axis.min_value:g} to {axis.max_value:g}")
            if style.isdecimal() and axis.min_value <= int(style[:9]) <= axis.max_value:
                font = uharfbuzz.Font(faces[0])
                font.set_variations({"wght": int(style[:9])})
                return font
    raise InputError(f"this font has no style '{style[:40]}'; it has {', '.join(offered)}")


def _styles(faces: list[Any]) -> Iterator[tuple[Any, list[str], dict[str, float]]]:
    """Each with the names that it goes by, and its place on the axes of a variable font."""
    for face in faces:
        axes = [axis.tag for axis in face.axis_infos]
        for instance in face.named_instances:
            if name := face.get_name(instance.subfamily_name_id):
                yield face, [name], dict(zip(axes, instance.design_coords, strict=True))
        if not face.named_instances:
            style = face.get_name(_OWN_STYLE) or face.get_name(_STYLE)
            names = face.get_name(_FULL_NAME), face.get_name(_POSTSCRIPT_NAME), style
            yield face, [name for name in names if name], {}
