"""Writes a page as a self-contained SVG: real text, with subsets of its fonts inside the file."""

from base64 import b64encode
from collections import defaultdict
from functools import lru_cache
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont
from lxml import etree

from gridpress.draw.box import Box, Figure, Run, flatten
from gridpress.draw.fonts import Font
from gridpress.model.sheet import WHITE, Colour, lightness

_SVG = "http://www.w3.org/2000/svg"
_DRAWING_TABLES = {"head", "hhea", "hmtx", "maxp", "OS/2", "cmap", "name", "post", "loca", "glyf"}


def to_svg(page: Box, *, title: str = "", grey: bool = False) -> bytes:
    width, height = f"{page.width:.2f}", f"{page.height:.2f}"
    size = {"width": f"{width}pt", "height": f"{height}pt", "viewBox": f"0 0 {width} {height}"}
    root = etree.Element(f"{{{_SVG}}}svg", size, nsmap={None: _SVG})  # type: ignore[dict-item]

    def add(tag: str, attributes: dict[str, str]) -> etree._Element:
        return etree.SubElement(root, f"{{{_SVG}}}{tag}", attributes)

    add("title", {}).text = "".join(char if char.isprintable() else " " for char in title)
    style = add("style", {})
    add("rect", {"width": width, "height": height, "fill": WHITE})
    used: dict[Font, set[str]] = defaultdict(set)
    for x, y, ink in flatten(page):
        if isinstance(ink, Run):
            add("text", _run(ink, x, y, grey)).text = ink.text
            used[ink.font].update(ink.text)
        elif ink.contours:
            add("path", _figure(ink, x, y, grey))
    faces = (_font_face(font, frozenset(chars)) for font, chars in used.items())
    style.text = "\n".join(("text{white-space:pre}", *faces))
    return etree.tostring(root, xml_declaration=True, encoding="utf-8", pretty_print=True)


def _colour(colour: Colour | None, grey: bool) -> str:
    if colour is None:
        return "none"
    return "#" + f"{round(lightness(colour) * 255):02x}" * 3 if grey else colour


def _run(run: Run, x: float, y: float, grey: bool) -> dict[str, str]:
    left, base = f"{x + run.at[0]:.2f}", f"{y + run.at[1]:.2f}"
    attributes = {
        "x": left,
        "y": base,
        "font-family": f"{run.font.name}, sans-serif",
        "font-size": f"{run.size:.2f}",
        "fill": _colour(run.colour, grey),
    }
    if run.angle:
        attributes["transform"] = f"rotate({run.angle:g} {left} {base})"
    if run.tracking:
        attributes["letter-spacing"] = f"{run.tracking:.2f}"
    return attributes


def _figure(figure: Figure, x: float, y: float, grey: bool) -> dict[str, str]:
    code = []
    for contour in figure.contours:
        code.append(f"M{x + contour.start[0]:.2f},{y + contour.start[1]:.2f}")
        for step in contour.steps:
            points = " ".join(f"{x + dx:.2f},{y + dy:.2f}" for dx, dy in step)
            code.append(("L" if len(step) == 1 else "C") + points)
        if contour.closed:
            code.append("Z")
    attributes = {"d": "".join(code), "fill": _colour(figure.fill, grey)}
    if stroke := figure.stroke:
        attributes["stroke"] = _colour(stroke.colour, grey)
        attributes["stroke-width"] = f"{stroke.width:.2f}"
        attributes["stroke-linecap"] = stroke.cap
        attributes["stroke-linejoin"] = "round" if stroke.cap == "round" else "miter"
        if stroke.dash:
            attributes["stroke-dasharray"] = " ".join(f"{length:.3f}" for length in stroke.dash)
    return attributes


@lru_cache(maxsize=256)
def _font_face(font: Font, chars: frozenset[str]) -> str:
    """Without kerning or ligatures, so that a browser sets text as wide as it was measured."""
    out = BytesIO()
    with TTFont(font.path, recalcTimestamp=False, recalcBBoxes=False, lazy=True) as file:
        unneeded = sorted(set(file.reader.keys()) - _DRAWING_TABLES)
        cutter = subset.Subsetter(subset.Options(hinting=False, drop_tables=unneeded))
        cutter.populate(unicodes=map(ord, chars))
        cutter.subset(file)
        file.flavor = "woff"
        file.save(out)
    data = b64encode(out.getvalue()).decode()
    return f"@font-face{{font-family:{font.name};src:url(data:font/woff;base64,{data})}}"
