"""Markdown as blocks. HTML stays text; all that cannot be set is reported by its line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.book.contents import BookError
from gridpress.book.layout.flow import Block, paragraph, spaced
from gridpress.book.matter.figures import SHARES, figure_row
from gridpress.book.matter.spans import BREAK, Span, set_spans
from gridpress.book.matter.syntax import Illustration, illustrations, line_of, parse
from gridpress.book.matter.tables import table_blocks
from gridpress.book.own.values import Markdown
from gridpress.book.quotes import curled
from gridpress.draw.box import Box, Figure, Stroke, polyline, rule
from gridpress.draw.direction import directed, is_shaped, right_to_left
from gridpress.draw.fonts import Face
from gridpress.draw.text import Style, line, lines, mirrored
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.templates.template import Template

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_SET_OFF = ("table", "figure")  # text resumes after these at a greater distance


def markdown(
    text: str, template: Template, width: float | None = None, centred: bool = False
) -> list[Block]:
    """`width` is the measure, if not the template's. Raises BookError, with every problem."""
    setter = MarkdownSetter(text, template, centred)
    blocks = setter.all_blocks(width or template.width)
    if setter.problems:
        raise BookError(setter.problems)
    return blocks


class MarkdownSetter:
    """What cannot be set is left out, and noted in `problems`."""

    def __init__(self, text: str, template: Template, centred: bool = False) -> None:
        self.text, self.share = text, 0.5 * centred
        self.template, self.body, self.beat = template, template.styles["body"], template.beat
        fonts, fallback = template.settings.fonts, template.settings.fallback
        self.faces = {key: Face(tuple(map(Path, (fonts[key], *fallback)))) for key in fonts}
        self.problems: list[InputError] = []
        self.warnings: list[str] = []

    def all_blocks(self, width: float) -> list[Block]:
        if self.text.strip():
            with self._noting(0):
                quotes = curled("\"a\" 'a'", self.template).replace("a", "").replace(" ", "")
                root = parse(self.text, quotes)
                return spaced(self.blocks(root.children, width), 0)
        return []

    def blocks(self, nodes: Sequence["Node"], width: float) -> list[Block]:
        blocks: list[Block] = []
        before = ""
        for node in nodes:
            with self._noting(line_of(node)):
                row = illustrations(node)
                own = self._figures(row, width) if row else self._block(node, width)
                if before == "heading":
                    own = spaced(own, self.beat * (0.6 if row or node.type == "table" else 0.3))
                elif before in _SET_OFF and own:
                    own = spaced(own, max(own[0].above, self.beat))
                blocks += own
                before = "figure" if row else node.type
        return blocks

    def _place(self, line: int) -> str:
        if isinstance(self.text, Markdown):
            return self.text.place(line)
        return f"line {line + 1} of the Markdown"

    @contextmanager
    def _noting(self, line: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(InputError(error.cause, self._place(line)))

    def _figures(self, row: Sequence[Illustration], width: float) -> list[Block]:
        if not isinstance(self.text, Markdown):
            raise InputError("an image or a puzzle can be shown only in a book file's text")
        # What is not there could not be read or proved, and has been reported.
        shown = [(each, self.text.shown[each.key]) for each in row if each.key in self.text.shown]

        def warn(wanted: Illustration, cause: str) -> None:
            self.warnings.append(warning_at(self._place(wanted.line), cause))

        return [Block(figure_row(shown, width, self.template, warn), self.beat)] if shown else []

    def _table(self, node: "Node", width: float) -> list[Block]:
        rows = [row for part in node.children for row in part.children]
        bold, typed = replace(self.body, face=self.faces["bold"]), self.text.split("\n")
        cells = [[list(self._spans(c, bold, frozenset({"strong"}))) for c in rows[0].children]]
        for row in rows[1:]:
            with self._noting(line_of(row)):
                written = re.split(
                    r"(?<!\\)\|", typed[line_of(row)].lstrip("> \t").removeprefix("|")
                )
                if "".join(written[len(cells[0]) :]).strip():  # the parser drops them
                    raise InputError("this row has more cells than the table's first row")
                cells.append([list(self._spans(c, self.body, frozenset())) for c in row.children])
        aligned = (str(cell.attrs.get("style", "left")) for cell in rows[0].children)
        shares = [SHARES[style.removeprefix("text-align:")] for style in aligned]
        return table_blocks(cells, shares, width, self.template)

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
            case "table":
                return self._table(node, width)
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
        blocks, leftward = [], _leftward(node)
        for marker, item in zip(markers, node.children, strict=True):
            own = self.blocks(item.children, width - left) or [Block(Box(0, self.beat))]
            first, *rest = _indented(own, left)
            mark = line(
                directed(marker, leftward),
                self.body,
                left - size * 0.55,
                "left" if leftward else "right",
            )
            box = replace(first.box, parts=((0, 0, mark), *first.box.parts))
            blocks += [replace(first, box=box), *rest]
        return [replace(b, box=mirrored(b.box)) for b in blocks] if leftward else blocks

    def _quote(self, node: "Node", width: float) -> list[Block]:
        grid, left, blocks = self.template.settings.grid, self.body.size * 1.5, []
        pen, leftward = Stroke(grid.colour, grid.medium, cap="butt"), _leftward(node)
        for index, block in enumerate(_indented(self.blocks(node.children, width - left), left)):
            if index and block.above:  # the bar runs on through the space between paragraphs
                tall = block.above + block.box.height
                block = Block(Box(width, tall, parts=((0, block.above, block.box),)), 0, block.keep)
            if leftward:
                block = replace(block, box=mirrored(block.box))
            x = width - left / 4 if leftward else left / 4
            bar = Figure((polyline(((x, 0), (x, block.box.height))),), pen)
            blocks.append(replace(block, box=replace(block.box, ink=(bar,))))
        return spaced(blocks, self.beat * 0.7)

    def _code(self, text: str, width: float) -> list[Block]:
        """At a fixed pitch whatever the font, so that a grid typed as text stays square."""
        style = replace(self.body, face=self.faces["code"])
        pitch, left, rows = style.size * 0.62, style.size * 1.5, []
        fit = int((width - left) / pitch)
        for typed in text.expandtabs(4).splitlines():
            if is_shaped(typed):  # its letters cannot stand apart
                rows += lines(typed, style, width)
                continue
            for start in range(0, len(typed) or 1, fit):
                chars = enumerate(typed[start : start + fit])
                parts = [(left + i * pitch, 0.0, line(c, style, pitch, "centre")) for i, c in chars]
                rows.append(Box(width, style.leading, parts=tuple(parts)))
        return paragraph(rows, self.beat * 0.55)

    def _lines(self, node: "Node", style: Style, width: float) -> list[Box]:
        marks = frozenset({"strong"} if node.type == "heading" else ())
        share = 0 if node.level else self.share  # a list keeps to its markers
        return set_spans(list(self._spans(node, style, marks)), style, width, share)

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
                    raise InputError("an image needs a paragraph of its own, between blank lines")


def _link(node: "Node", words: list[Span], style: Style) -> list[Span]:
    """Paper cannot be clicked, so the address follows the words."""
    address = str(node.attrs["href"])
    shown = address.removeprefix("mailto:")
    if node.markup != "autolink" and "".join(span.text for span in words) != shown and shown:
        words.append(Span(f" ({shown})", style))
    online = address.startswith(("https://", "http://"))
    return [replace(span, link=address) for span in words] if online else words


def _leftward(node: "Node") -> bool:
    return right_to_left("".join(each.content for each in node.walk() if each.type == "text"))


def _indented(blocks: Sequence[Block], left: float) -> list[Block]:
    return [
        replace(b, box=Box(b.box.width + left, b.box.height, parts=((left, 0, b.box),)))
        for b in blocks
    ]
