"""Parses Markdown, and finds the pictures and puzzles that it asks for. No file is read here."""

import re
import shlex
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gridpress.draw.box import INCH, MM
from gridpress.model.errors import InputError, unknown

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_DEEPEST = 40  # the parser drops whatever is nested beyond its own limit, which is higher
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_CHOICES = {"show": ("puzzle", "solution", "both"), "align": ("left", "centre", "center", "right")}
_OPTIONS = ("width", "height", "caption", *_CHOICES)


@dataclass(frozen=True, slots=True)
class Illustration:
    """A picture or a puzzle, as the text asks for it."""

    line: int  # from 0
    index: int = 0  # in its row
    target: str = ""  # a path or a link
    yaml: str | None = None  # or the content of a fence
    caption: str = ""
    width: str = ""
    height: str = ""
    show: str = ""
    align: str = "centre"

    @property
    def key(self) -> tuple[int, int]:
        return self.line, self.index


def parse(text: str, quotes: str = "“”‘’") -> "Node":
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    options = {"html": False, "typographer": True, "quotes": quotes, "maxNesting": _DEEPEST * 2}
    tokens = MarkdownIt("commonmark", options).enable(["table", "smartquotes"]).parse(text)
    if any(token.level > _DEEPEST for token in tokens):
        raise InputError("the lists or quotations in this Markdown are nested too deeply")
    return SyntaxTreeNode(tokens)


def line_of(node: "Node") -> int:
    return node.map[0] if node.map else 0


def _is_typed(content: str) -> bool:
    """Neither keys nor a source, but a grid or words. Released books print such a fence."""
    return len(content.split()) > 1 and not re.search(r"(?m)^\W*[\w-]+\W?:", content)


def illustrations(node: "Node") -> list[Illustration]:
    """Of a `puzzle` fence, or of a paragraph that holds images and no words. Else none."""
    line = line_of(node)
    if node.type == "fence" and node.info.split()[:1] == ["puzzle"] and not _is_typed(node.content):
        options = node.info.strip().removeprefix("puzzle").strip()
        return [_with_options(Illustration(line, yaml=node.content), options)]
    found: list[Illustration] = []
    for part in node.children[0].children if node.type == "paragraph" else ():
        if part.type == "image":
            caption = str(part.attrs.get("title", ""))
            found.append(Illustration(line, len(found), str(part.attrs["src"]), caption=caption))
        elif part.type in ("softbreak", "hardbreak"):
            line += 1
        elif part.type == "text" and found and re.fullmatch(r"\s*(\{.*\})?\s*", part.content):
            found[-1] = _with_options(found[-1], re.sub("[“”„«»]", '"', part.content.strip()))
        elif part.type != "text" or part.content.strip():
            return []
    return found


def length(text: str, whole: float) -> float:
    """In points. A percentage is of `whole`."""
    match = re.fullmatch(r"([0-9]{0,4}\.?[0-9]{1,4}) ?(%|mm|cm|in|pt)", text)
    if not match or not float(match[1]):
        raise InputError(f"'{text[:20]}' is not a size; write one like 60%, 45mm or 2in")
    return float(match[1]) * _UNITS.get(match[2], whole / 100)


def _with_options(wanted: Illustration, text: str) -> Illustration:
    words = shlex.shlex(text.removeprefix("{").removesuffix("}"), posix=True)
    words.whitespace_split, words.quotes, words.commenters = True, '"', ""
    words.whitespace += ","
    try:
        pairs = [word.partition("=") for word in words]
    except ValueError:
        raise InputError("a quotation mark among these options is never closed") from None
    for name, _, value in pairs:
        if name not in _OPTIONS:
            raise unknown("option", name, _OPTIONS)
        if not value:
            raise InputError(f"'{name}' needs a value, after = and with no space")
        if name in _CHOICES and value not in _CHOICES[name]:
            raise unknown(f"value of '{name}',", value, _CHOICES[name])
        if name in ("width", "height"):
            length(value, 1)
        wanted = replace(wanted, **{name: value})  # type: ignore[arg-type]
    return wanted
