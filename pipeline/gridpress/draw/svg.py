"""Writes a page as an SVG that needs no font: text is outlined, with each glyph defined once."""

from functools import lru_cache
from hashlib import sha256

from fontTools.pens.svgPathPen import SVGPathPen
from lxml import etree

from gridpress.draw.box import Box, Figure, Placed, Run, flatten
from gridpress.draw.fonts import Font
from gridpress.draw.glyphs import Cluster, clusters, trace
from gridpress.draw.images import svg_image
from gridpress.draw.opentype import EM
from gridpress.model.sheet import WHITE, Colour, lightness

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"  # layout programs know no plain `href`


def to_svg(page: Box, *, title: str = "", grey: bool = False, searchable: bool = True) -> bytes:
    """Outlines always have their words as a label. `searchable` also lays unseen text on them."""
    width, height = f"{page.width:.3f}", f"{page.height:.3f}"
    size = {"width": f"{width}pt", "height": f"{height}pt", "viewBox": f"0 0 {width} {height}"}
    root = etree.Element(f"{{{_SVG}}}svg", size, nsmap={None: _SVG, "xlink": _XLINK})  # type: ignore[dict-item]
    _add(root, "title", {}).text = "".join(char if char.isprintable() else " " for char in title)
    definitions = _add(root, "defs", {})
    _add(root, "rect", {"width": width, "height": height, "fill": WHITE})
    outlines: dict[str, str] = {}
    for x, y, ink in flatten(page):
        if isinstance(ink, Run):
            _run(root, ink, x, y, grey, outlines, searchable)
        elif isinstance(ink, Placed):
            _add(root, "image", svg_image(ink, x, y, grey))
        elif ink.contours:
            _add(root, "path", _figure(ink, x, y, grey))
    for name, outline in outlines.items():
        _add(definitions, "path", {"id": name, "d": outline})
    return etree.tostring(root, xml_declaration=True, encoding="utf-8", pretty_print=True)


def _add(parent: etree._Element, tag: str, attributes: dict[str, str]) -> etree._Element:
    return etree.SubElement(parent, f"{{{_SVG}}}{tag}", attributes)


def _colour(colour: Colour | None, grey: bool) -> str:
    if colour is None:
        return "none"
    return "#" + f"{round(lightness(colour) * 255):02x}" * 3 if grey else colour


def _run(
    root: etree._Element,
    run: Run,
    x: float,
    y: float,
    grey: bool,
    outlines: dict[str, str],
    searchable: bool,
) -> None:
    left, base, scale = f"{x + run.at[0]:.2f}", f"{y + run.at[1]:.2f}", run.size / EM
    turn = f" rotate({run.angle:g})" if run.angle else ""
    label = {"aria-hidden": "true"} if searchable else {"role": "img"}
    place = f"translate({left} {base}){turn} scale({scale:.6g} {-scale:.6g})"
    look = {"transform": place, "fill": _colour(run.colour, grey)}
    group, along = _add(root, "g", {"aria-label": run.text, **label, **look}), 0.0
    for cluster in clusters(run.font, run.text):
        name, outline = _outline(run.font, cluster)
        if outline:
            outlines[name] = outline
            _add(group, "use", {f"{{{_XLINK}}}href": f"#{name}", "x": f"{along:.0f}"})
        along += cluster.advance + run.tracking / scale
    if searchable:
        unseen = {"x": left, "y": base, "font-size": f"{run.size:.2f}", "fill-opacity": "0"}
        unseen["textLength"] = f"{max(along, 0) * scale:.2f}"
        if run.angle:
            unseen["transform"] = f"rotate({run.angle:g} {left} {base})"
        _add(root, "text", unseen).text = run.text


@lru_cache(maxsize=4096)
def _outline(font: Font, cluster: Cluster) -> tuple[str, str]:
    """Named by its shape, so that several pictures can stand in one web page."""
    pen = SVGPathPen(None, lambda number: f"{number:.0f}")
    trace(font, cluster, pen)
    outline: str = pen.getCommands()
    return "g" + sha256(outline.encode()).hexdigest()[:10], outline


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
