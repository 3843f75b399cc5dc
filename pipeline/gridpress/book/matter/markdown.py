"""Markdown as blocks. HTML stays text; what cannot be set raises InputError, naming its line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.book.layout.flow import Block, paragraph, spaced
from gridpress.book.matter.spans import BREAK, Span, set_spans
from gridpress.draw.box import Box, Figure, Stroke, polyline, rule
from gridpress.draw.fonts import Face
from gridpress.draw.text import Style, line
from gridpress.model.errors import InputError
from gridpress.templates.template import Template

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_DEEPEST = 40  # the parser drops whatever is nested beyond its own limit, which is higher


def markdown(text: str, template: Template, width: float | None = None) -> list[Block]:
    """`width` is the measure, if not the template's."""
    if not text.strip():
        return []
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    options = {"html": False, "typographer": True, "maxNesting": _DEEPEST * 2}
    tokens = MarkdownIt("commonmark", options).enable(["table", "smartquotes"]).parse(text)
    if any(token.level > _DEEPEST for token in tokens):
        raise InputError("the lists or quotations in this Markdown are nested too deeply")
    nodes = SyntaxTreeNode(tokens).children
    return spaced(_Setter(template).blocks(nodes, width or template.width), 0)


class _Setter:
    def __init__(self, template: Template) -> None:
        self.template, self.body, self.beat = template, template.styles["body"], template.beat
        fonts, fallback = template.settings.fonts, template.settings.fallback
        self.faces = {key: Face(tuple(map(Path, (fonts[key], *fallback)))) for key in fonts}

    def blocks(self, nodes: Sequence["Node"], width: float) -> list[Block]:
        blocks: list[Block] = []
        for node in nodes:
            try:
                own = self._block(node, width)
            except InputError as error:
                if " of the Markdown: " in error.cause:
                    raise
                place = f"line {node.map[0] + 1 if node.map else 1} of the Markdown"
                raise InputError(f"{place}: {error.cause}", error.place) from error
            after_heading = node.previous_sibling and node.previous_sibling.type == "heading"
            blocks += spaced(own, self.beat * 0.3) if after_heading else own
        return blocks

    def _block(self, node: "Node", width: float) -> list[Block]:
        if width < self.body.size * 6:
            raise InputError("this is nested too deeply to fit the page")
        match node.type:
            case "paragraph":
                above = self.beat * (0.2 if node.hidden else 0.55)
                return paragraph(self._lines(node, self.body, width), above)
            case "heading":
                style = self._heading(int(node.tag[1]))
                return paragraph(self._lines(node, style, width), self.beat * 1.2, keep=True)
            case "bullet_list" | "ordered_list":
                return spaced(self._list(node, width), self.beat * 0.45)
            case "blockquote":
                return self._quote(node, width)
            case "fence" | "code_block":
                return self._code(node.content, width)
            case "hr":
                short = rule(width / 5, self.template.settings.grid.fine)
                box = Box(width, self.beat * 0.5, parts=((width * 0.4, 0, short),))
                return [Block(box, self.beat, keep=True)]
        raise InputError(f"a {node.type} cannot be set; write it as a list")

    def _heading(self, level: int) -> Style:
        style = self.template.styles["subtitle" if level == 1 else "heading"]
        if level == 2:
            return replace(style, size=style.size * 1.2, leading=style.leading * 1.2)
        return style

    def _list(self, node: "Node", width: float) -> list[Block]:
        start, count = int(node.attrs.get("start", 1)), len(node.children)
        ordered, size = node.type == "ordered_list", self.body.size
        markers = [f"{start + i}." if ordered else "•" for i in range(count)]
        left = max(size * 1.5, self.body.width(markers[-1]) + size * 0.6)
        blocks = []
        for marker, item in zip(markers, node.children, strict=True):
            own = self.blocks(item.children, width - left) or [Block(Box(0, self.beat))]
            first, *rest = _indented(own, left)
            mark = line(marker, self.body, left - size * 0.55, "right")
            box = replace(first.box, parts=((0, 0, mark), *first.box.parts))
            blocks += [replace(first, box=box), *rest]
        return blocks

    def _quote(self, node: "Node", width: float) -> list[Block]:
        grid, left, blocks = self.template.settings.grid, self.body.size * 1.5, []
        pen = Stroke(grid.colour, grid.medium, cap="butt")
        for index, block in enumerate(_indented(self.blocks(node.children, width - left), left)):
            if index and block.above:  # the bar runs on through the space between paragraphs
                tall = block.above + block.box.height
                block = Block(Box(width, tall, parts=((0, block.above, block.box),)), 0, block.keep)
            bar = Figure((polyline(((left / 4, 0), (left / 4, block.box.height))),), pen)
            blocks.append(replace(block, box=replace(block.box, ink=(bar,))))
        return spaced(blocks, self.beat * 0.7)

    def _code(self, text: str, width: float) -> list[Block]:
        """At a fixed pitch whatever the font, so that a grid typed as text stays square."""
        style = replace(self.body, face=self.faces["code"])
        pitch, left, rows = style.size * 0.62, style.size * 1.5, []
        fit = int((width - left) / pitch)
        for typed in text.expandtabs(4).splitlines():
            for start in range(0, len(typed) or 1, fit):
                chars = enumerate(typed[start : start + fit])
                parts = [(left + i * pitch, 0.0, line(c, style, pitch, "centre")) for i, c in chars]
                rows.append(Box(width, style.leading, parts=tuple(parts)))
        return paragraph(rows, self.beat * 0.55)

    def _lines(self, node: "Node", style: Style, width: float) -> list[Box]:
        marks = frozenset({"strong"} if node.type == "heading" else ())
        return set_spans(list(self._spans(node, style, marks)), style, width)

    def _spans(self, parent: "Node", style: Style, marks: frozenset[str]) -> Iterator[Span]:
        for node in parent.children:
            match node.type:
                case "text":
                    yield Span(node.content, style)
                case "softbreak" | "hardbreak":
                    yield Span(" " if node.type == "softbreak" else BREAK, style)
                case "code_inline":
                    yield Span(node.content, replace(style, face=self.faces["code"]))
                case "em" | "strong":
                    both = marks | {node.type}
                    font = "bold-italic" if len(both) > 1 else "italic" if "em" in both else "bold"
                    yield from self._spans(node, replace(style, face=self.faces[font]), both)
                case "link":
                    yield from _link(node, list(self._spans(node, style, marks)), style)
                case "inline":
                    yield from self._spans(node, style, marks)
                case _:
                    raise InputError(f"an {node.type} cannot be set; take it out")


def _link(node: "Node", words: list[Span], style: Style) -> list[Span]:
    """Paper cannot be clicked, so the address follows the words."""
    address = str(node.attrs["href"])
    shown = address.removeprefix("mailto:")
    if node.markup != "autolink" and "".join(span.text for span in words) != shown and shown:
        words.append(Span(f" ({shown})", style))
    online = address.startswith(("https://", "http://"))
    return [replace(span, link=address) for span in words] if online else words


def _indented(blocks: Sequence[Block], left: float) -> list[Block]:
    return [
        replace(b, box=Box(b.box.width + left, b.box.height, parts=((left, 0, b.box),)))
        for b in blocks
    ]
