"""Reads a book's Markdown with the pictures and puzzles that it shows, and tries setting it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote

from gridpress.book.contents import Book, Item, Section
from gridpress.book.layout.binding import fitted
from gridpress.book.layout.own_pages import misplaced
from gridpress.book.matter.markdown import MarkdownSetter
from gridpress.book.matter.syntax import Illustration, illustrations, line_of, parse
from gridpress.book.own.values import Markdown
from gridpress.book.proving.proofs import Prover
from gridpress.book.source.bounds import Bounds
from gridpress.book.source.entries import Entries
from gridpress.book.source.report import Report
from gridpress.draw.box import Raster
from gridpress.draw.images import load_image
from gridpress.formats import Hints
from gridpress.formats.reading import decoding
from gridpress.formats.yaml.nodes import Node, document
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.templates.printers import printer

_IMAGE = re.compile(r"(?i)\.(png|jpe?g|tiff?|webp|gif|bmp|svg|pdf|eps|heic|avif)([?#].*)?$|^data:")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//|www\.", re.IGNORECASE)
_IMAGE_START = re.compile(r"!\[[^\]]*\]\([^)\s]*")
_WRAPPED = re.compile(r"\A(\s*)```(?:md|markdown|text)?[ \t]*(\n(?:(?!```).*\n)*)```\s*\Z")


@dataclass(slots=True)
class MarkdownReader:
    bounds: Bounds
    report: Report
    entries: Entries
    with_meanings: Callable[[list[Item]], list[Item]]
    texts: list[Markdown] = field(default_factory=list)

    def in_file(self, path: Path, hints: Hints) -> Markdown:
        """Its own paths start at its own folder."""
        self.bounds.admit(path)
        # Text copied from elsewhere may come in a fence.
        text = _WRAPPED.sub(r"\1\2", decoding.load(path, fences=True))
        return self._read(text, Node("", 1, str(path)), replace(hints, folder=path.parent))

    def in_node(self, node: Node, hints: Hints) -> Markdown:
        blank = re.match(r"\s*", node.text())
        line = node.line + (1 + blank[0].count("\n") if node.block and blank else 0)
        return self._read(
            node.text().strip(), Node("", line, node.name, folded=not node.block), hints
        )

    def problems(self, book: Book, prover: Prover, known: list[InputError]) -> list[InputError]:
        """Proves the puzzles, sets each text on trial, and seeks the sections that `pages` name.

        What is `known` is not said again.
        """
        self._prove(book, prover)
        template, found = fitted(book.template, printer(book.printer), 1), []
        for text in self.texts:
            setter = MarkdownSetter(text, template)
            setter.all_blocks(template.width)
            found += setter.problems
            self.report.warnings += setter.warnings
        if not any(section.by_stars for section in book.sections):  # or their titles are to come
            found += misplaced(book)
        causes = {problem.cause for problem in known}
        return [problem for problem in found if problem.cause not in causes]

    def _prove(self, book: Book, prover: Prover) -> None:
        places = [
            (text, key, thing)
            for text in self.texts
            for key, thing in text.shown.items()
            if isinstance(thing, Item)
        ]
        if not places:
            return
        shown = Section("", None, tuple(item for *_, item in places))
        proved = prover.prove(replace(book, sections=(shown,), primers=())).items()
        for (text, key, _), item in zip(places, proved, strict=True):
            if item.solution is None:
                del text.shown[key]  # the prover has the failure
            else:
                text.shown[key] = item

    def _read(self, words: str, start: Node, hints: Hints) -> Markdown:
        text = Markdown(words)
        text.name, text.first, text.folded, text.shown = start.name, start.line, start.folded, {}
        self.texts.append(text)
        lines = [_IMAGE_START.sub("", line) for line in words.split("\n")]
        for wanted in self._wanted(text):
            here = replace(start, line=start.line + (0 if start.folded else wanted.line))
            for number in range((wanted.yaml or "").count("\n")):
                lines[wanted.line + 1 + number] = ""  # a puzzle's YAML is not printed
            with self.report.noting(here):
                if thing := self._shown(wanted, replace(here, folded=False), hints):
                    text.shown[wanted.key] = thing
        self.report.texts += [(text.place(number), line) for number, line in enumerate(lines)]
        return text

    def _wanted(self, text: Markdown) -> Iterator[Illustration]:
        """Faults of syntax are left for the trial, which finds them all."""
        try:
            root = parse(text)
        except InputError:
            return
        for node in root.walk(include_self=False):
            try:
                yield from illustrations(node)
            except InputError:
                continue
            words = (part.content for part in node.children if part.type == "text")
            if node.type == "inline" and any(map(_IMAGE_START.search, words)):
                cause = (
                    "this looks like an image, but prints as typed; "
                    "give a plain path, between < and > if it has spaces"
                )
                self.report.warnings.append(warning_at(text.place(line_of(node)), cause))

    def _shown(self, wanted: Illustration, here: Node, hints: Hints) -> Raster | Item | None:
        if wanted.yaml is not None:
            if not wanted.yaml.strip():
                raise InputError("this fence is empty; write a puzzle's YAML or link in it")
            return self._puzzle(document("\n" * here.line + wanted.yaml, here.name), here, hints)
        online = _ADDRESS.match(wanted.target)
        name = wanted.target if online else unquote(wanted.target)
        if not name:
            raise InputError("name an image or a puzzle between the round brackets")
        if not _IMAGE.search(name):
            return self._puzzle(replace(here, value=name), here, hints)
        if online:
            raise InputError("an image is never fetched; save it in the book's folder")
        if wanted.show:
            raise InputError("only a puzzle takes 'show'")
        self.report.inputs.append(path := hints.folder / name)
        try:
            self.bounds.admit(path)
            return load_image(path)
        except InputError as error:
            raise here.error(f"{path}: {error.cause}") from None

    def _puzzle(self, node: Node, here: Node, hints: Hints) -> Item | None:
        items = self.entries.items(node, hints, {})
        if items[1:]:
            raise InputError(f"this holds {len(items)} puzzles, and one belongs here")
        if any(item.trusted for item in items):
            raise InputError("a puzzle in the text must be proved, so it takes no 'trust'")
        items = [replace(item, source=here.place) for item in items]
        return next(iter(self.with_meanings(items)), None)
