"""Fonts and their metrics. Text is never set in a font that lacks its glyphs."""

import hashlib
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from gridpress.draw.direction import is_shaped
from gridpress.model.errors import InputError

PLACEHOLDER = "\ufffd"
_STYLED = re.compile(r"(.*\.(?:[to]t[fc]|woff2?))#([^/\\]+)", re.IGNORECASE)
_RESTRICTED, _PRINTABLE, _EDITABLE, _WHOLE_ONLY, _BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200
_STYLING = re.compile("[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff]")  # variation selectors, skin tones


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    path: Path
    widths: dict[str, float]  # in ems, for every character that the font has
    cap_height: float
    plain: bool = True  # TrueType that is registered with ReportLab under `name`


def file_and_style(path: Path) -> tuple[Path, str]:
    """`Inter.ttf#Bold` names one style of a variable font or a collection."""
    found = _STYLED.fullmatch(str(path))
    return (Path(found[1]), found[2]) if found else (path, "")


@cache
def load_font(path: Path) -> Font:
    file, style = file_and_style(path)
    try:
        # Named by content, so that the output does not depend on where the file is installed.
        name = "f" + hashlib.sha256(file.read_bytes() + style.encode()).hexdigest()[:10]
    except OSError as error:
        raise InputError(f"cannot read this font: {error.strerror}", str(file)) from error
    if not style:
        with suppress(Exception):  # ReportLab fails in many ways; HarfBuzz copes, or says why not
            return _plain_font(name, path)
    from gridpress.draw.opentype import metrics

    return Font(name, path, *metrics(path), plain=False)


def _plain_font(name: str, path: Path) -> Font:
    font: Any = TTFont(name, str(path))
    face = vars(font.face)
    pdfmetrics.registerFont(font)
    own = pdfmetrics.getFont(name) is font  # ReportLab mistakes two fonts of one name for one
    glyphs = face["charToGlyph"]
    widths = {chr(code): em / 1000 for code, em in face["charWidths"].items() if glyphs.get(code)}
    return Font(name, path, widths, face["capHeight"] / 1000, plain=own)


def licence_warning(path: Path) -> str | None:
    """By the `fsType` of a font's OS/2 table. Of its first bits, the most generous counts."""
    from gridpress.draw.opentype import opened

    try:
        rights = int.from_bytes(opened(path).face.reference_table("OS/2").data[8:10])
    except InputError:  # it is reported if the font is ever needed
        return None
    barred = (
        rights & (_RESTRICTED | _PRINTABLE | _EDITABLE) == _RESTRICTED or rights & _BITMAPS_ONLY
    )
    if not (barred or rights & _WHOLE_ONLY):
        return None
    return (
        f"this font's licence forbids embedding {'it' if barred else 'only a part of it'} in a "
        "document; before you publish, ask its maker's leave, or choose another font"
    )


@dataclass(frozen=True, eq=False)
class Face:
    """A font, then those that stand in for the glyphs it lacks, which load only when needed."""

    paths: tuple[Path, ...]
    missing: set[str] | None = None  # if given, it collects what no font has, in place of an error

    @property
    def cap_height(self) -> float:
        return load_font(self.paths[0]).cap_height

    def font_for(self, char: str) -> Font:
        for font in map(load_font, self.paths):
            if char in font.widths:
                return font
        raise InputError(
            f"no font has the character {character_name(char)}; "
            "remove it, or list a font that has it under 'fallback', in a template or in 'fonts'"
        )

    def printable(self, char: str) -> str:
        if self.missing is None or any(char in load_font(path).widths for path in self.paths):
            return char
        self.missing.add(char)
        return PLACEHOLDER

    def width(self, text: str) -> float:
        """In ems."""
        return _ems(self, text)


@lru_cache(maxsize=8192)
def _ems(face: Face, text: str) -> float:
    return sum(width for _, _, width in runs(face, text))


def character_name(char: str) -> str:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    return f"'{char}' ({name})" if char.isprintable() else name


@lru_cache(maxsize=8192)
def runs(face: Face, text: str) -> tuple[tuple[Font, str, float], ...]:
    """The stretches of `text` that share a font, from the left, each with its width in ems."""
    if is_shaped(text):
        from gridpress.draw.shaping import shaped_runs

        return shaped_runs(face, _visible(text, controls=True))
    shown = map(face.printable, _visible(text))
    parts = [(font, "".join(chars)) for font, chars in groupby(shown, face.font_for)]
    return tuple((font, part, sum(font.widths[char] for char in part)) for font, part in parts)


def _visible(text: str, controls: bool = False) -> str:
    """Accents composed, breaks as spaces, and without the characters that have no shape.

    `controls` keeps those among them that steer direction and joining.
    """
    chars = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if category in ("Cc", "Zs", "Zl", "Zp"):
            chars.append(" ")
        elif (controls or category != "Cf") and not _STYLING.match(char):
            chars.append(char)
    return "".join(chars)
