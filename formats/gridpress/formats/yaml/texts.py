"""Text that is printed, such as a title, kept whole where YAML would cut it short at a `#`."""

import re
from dataclasses import replace

from gridpress.formats.yaml.nodes import Node
from gridpress.model.comments import may_be_text, whole_text

_TEXTS = ("title", "subtitle", "author", "publisher", "edition", "copyright", "notes", "prose")
_TEXTS_OF_RULES = ("sentence", "heading")
_TEXTS_OR_FILES = ("blurb", "introduction", "walkthrough")
_TABLES_OF_TEXT = ("words", "rule-text")
_NO_TEXT = re.compile(r".*\.(md|markdown|txt)|true|false|yes|no", re.IGNORECASE)

Notes = list[tuple[Node, str]]


def with_whole_texts(node: Node, notes: Notes, key: str = "", table: bool = False) -> Node:
    """The tree with its texts restored. Each change, and each doubtful comment, joins `notes`."""
    if isinstance(node.value, list):
        return replace(node, value=[with_whole_texts(item, notes) for item in node.value])
    if isinstance(node.value, dict):
        table = key in _TABLES_OF_TEXT
        fields = {k: with_whole_texts(part, notes, k, table) for k, part in node.value.items()}
        return replace(node, value=fields)
    prose = key in _TEXTS_OR_FILES and not _NO_TEXT.fullmatch(node.value)
    if not (may_be_text(node.rest) and (table or prose or key in _TEXTS + _TEXTS_OF_RULES)):
        return node
    text = whole_text(node.value, node.rest)
    if text == node.value:
        said = f"'{node.rest.strip()[:30]}' after '{key}' was taken for a comment; if it is none,"
    else:
        said = f"'{key}' was read as '{text[:60]}', though a # can start a comment; to be clear,"
    notes.append((node, f"{said} put the text in quotes"))
    return replace(node, value=text, rest="")
