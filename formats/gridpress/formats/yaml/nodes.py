"""YAML as a tree of text, lists and mappings, each of which knows its line.

Scalars stay text, since YAML's own typing turns `0123` into 83 and the title `No` into false.
Tags are never acted on. Nesting and the growth that aliases cause are bounded.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any

import yaml

from gridpress.model.comments import lines_of
from gridpress.model.errors import InputError, blamed_on, unknown

MERGE = "<<"  # the key that takes in those of another mapping
MAX_DEPTH = 20
MAX_REPEATED = 2_000_000  # characters that aliases may add to one document
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int  # from 1; for the value of a key, the key's line
    name: str = ""  # of the file
    block: bool = False  # text under `|`, which starts on the next line
    folded: bool = False  # text whose line breaks YAML has turned into spaces
    rest: str = ""  # what follows unquoted text on its line, such as a comment

    @property
    def place(self) -> str:
        return f"{self.name}:{self.line}" if self.name else f"line {self.line}"

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.place)

    def blamed(self) -> AbstractContextManager[None]:
        return blamed_on(self.place)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("text belongs here; put it in quotes if it holds [ ] { } or :")
        return self.value

    def items(self) -> "list[Node]":
        """The entries of a list. Anything else is a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value == "" else [self]

    def names(self) -> tuple[str, ...]:
        """Names, given as a list or parted by commas or plus signs."""
        parts = (part for item in self.items() for part in re.split(r"[,+]", item.text()))
        return tuple(filter(None, map(str.strip, parts)))

    def fields(self, known: Iterable[str] | None = None) -> "dict[str, Node]":
        """A mapping without its empty values. Any key that is not `known` is an error."""
        if not isinstance(self.value, dict):
            raise self.error("keys and values belong here, written like 'key: value'")
        if known is not None:
            names = set(known)
            for key, node in self.value.items():
                if key not in names:
                    raise unknown("key", key, names, node.place)
        return {key: node for key, node in self.value.items() if node.value != ""}

    def rows(self) -> "list[Node]":
        """The lines of a text block that are not blank, or the entries of a list."""
        if isinstance(self.value, list):
            return self.value
        if self.folded:
            raise self.error("put | after the colon, so that these rows stay apart")
        return [
            Node(row, self.line + number * self.block, self.name)
            for number, row in enumerate(self.text().split("\n"), 1)
            if row.strip()
        ]


def with_spaces(text: str) -> str:
    """Indented as YAML needs it."""
    if "\n " not in text:  # beside spaces, the width of a tab would be a guess
        text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    # Text copied from a web page has no-break spaces where YAML needs plain ones.
    return re.sub(r"(?m)^[ \xa0-]*(?:[\w-]+:\xa0)?", lambda s: s[0].replace("\xa0", " "), text)


def documents(text: str, name: str = "") -> Iterator[Node | InputError]:
    """Each document that is not empty. They are parsed apart, so a broken one hides no other."""
    before = 0
    for part in re.split(r"(?m)^(?=---(?:\s|$))", with_spaces(text)):
        try:
            if re.search(r"(?m)^[ \t]*[^\s#%]", part):
                yield from Composer(name, before).documents(part)
        except InputError as error:
            yield error
        before += part.count("\n")


def document(text: str, name: str = "") -> Node:
    """The only document of a text. Raises InputError."""
    found = []
    for each in documents(text, name):
        if isinstance(each, InputError):
            raise each
        found.append(each)
    if not found:
        raise InputError("this file is empty", name)
    if found[1:]:
        raise found[1].error("a second document starts here, but this file may hold only one")
    return found[0]


class Composer:
    """Builds nodes from the parser's events. `before` counts the lines above its text."""

    twice = "; keep one, or part two puzzles with a line of ---"  # advice on a repeated key

    def __init__(self, name: str, before: int) -> None:
        self.name = name
        self.before = before
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = self.repeated = 0

    def at(self, line: int) -> Node:
        return Node("", self.before + line + 1, self.name)

    def documents(self, text: str) -> Iterator[Node]:
        if odd := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]", text):
            where = self.at(text.count("\n", 0, odd.start()))
            raise where.error(f"remove the unprintable character U+{ord(odd[0]):04X}")
        if tab := re.search(r"(?m)^\t+[^\s#]", text):
            where = self.at(text.count("\n", 0, tab.start()))
            raise where.error(
                "this line is indented with a tab, and others with spaces; use spaces"
            )
        self.lines = lines_of(text) if "#" in text else []
        try:
            self.events: Iterator[Any] = yaml.parse(text, LOADER)
            for event in self.events:
                if isinstance(event, yaml.NodeEvent) and (node := self.node(event, 0)).value:
                    yield node
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or "a character is not allowed"
            raise self.at(mark.line if mark else 0).error(
                f"this is not valid YAML ({problem}); check the indentation and brackets, "
                "and put quotes around text that holds a colon"
            ) from None

    def node(self, event: Any, depth: int) -> Node:
        here = self.at(event.start_mark.line)
        if depth > MAX_DEPTH:
            raise here.error(f"this is nested more than {MAX_DEPTH} levels deep")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", here)
        start = self.size
        self.size += 10
        if isinstance(event, yaml.ScalarEvent):
            self.size += len(event.value)
            spans = here.line != self.at(getattr(event.end_mark, "line", 0)).line
            block = event.style == "|"
            rest = "" if event.style else self.after(event.end_mark)
            node = Node(event.value, here.line, self.name, block, spans and not block, rest)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = replace(here, value=list(self.children(depth)))
        else:
            node = replace(here, value=self.mapping(depth))
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - start
        return node

    def after(self, mark: Any) -> str:
        if mark.line >= len(self.lines):
            return ""
        line: str = self.lines[mark.line]
        return line[mark.column : mark.column + 500]

    def alias(self, anchor: str, here: Node) -> Node:
        if anchor not in self.anchors:
            raise here.error(f"no anchor is named '{anchor[:40]}'; quote text that starts with *")
        node, size = self.anchors[anchor]
        self.size += size
        self.repeated += size
        if self.repeated > MAX_REPEATED:
            raise here.error("the aliases in this document repeat too much")
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def spelt(self, key: str) -> str:
        return re.sub(r"[ _]", "-", key.strip().lower())

    def mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        children = self.children(depth)
        for key in children:
            name = self.spelt(key.text())
            if name in fields:
                raise key.error(
                    f"'{name[:40]}' is already set on line {fields[name].line}{self.twice}"
                )
            fields[name] = replace(next(children), line=key.line)
        if merged := fields.pop(MERGE, None):
            for other in merged.items():  # its own keys outrank these, and the earlier the later
                if not isinstance(other.value, dict):
                    raise merged.error(f"{MERGE} takes an alias of keys and values, such as *usual")
                fields |= {key: node for key, node in other.value.items() if key not in fields}
        return fields
