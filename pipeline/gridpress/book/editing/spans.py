"""Where each value of a YAML text starts and ends, and how to spell a new one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from io import StringIO
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import (
    DoubleQuotedScalarString,
    LiteralScalarString,
    SingleQuotedScalarString,
)

from gridpress.formats.yaml.nodes import LOADER, MERGE, Composer, Node

Value = Any  # text, a number, a flag, or a list or mapping of these
Alias = tuple[int, int, str]  # where one starts and ends, and what it stands for

_PATH_OR_LINK = re.compile(r"[A-Za-z][\w-]*(?:[./]|://)[!-~]*[\w/=]", re.ASCII)
_ODD = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")
_spelt = Composer("", 0).spelt


@dataclass(slots=True)
class YamlSpan:
    start: int
    end: int
    kind: type  # str, list or dict
    style: str = ""  # the first sign of a quoted or block text, or of brackets; * for an alias
    items: list["YamlSpan"] = field(default_factory=list)
    keys: dict[str, "YamlSpan"] = field(default_factory=dict)
    values: dict[str, "YamlSpan"] = field(default_factory=dict)

    @property
    def flow(self) -> bool:
        return self.style == "["


def spans_of(text: str) -> YamlSpan:
    """By the parser that `build` reads with, which is also far quicker than a round trip."""
    events: Iterator[Any] = yaml.parse(text, LOADER)

    def span(event: Any) -> YamlSpan:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return YamlSpan(start, end, str, "*")
        if isinstance(event, yaml.ScalarEvent):
            return YamlSpan(
                start, start + len(text[start:end].rstrip(" \n")), str, event.style or ""
            )
        parts = []
        while not isinstance(last := next(events), yaml.CollectionEndEvent):
            parts.append(span(last))
        bracket: Any = last.end_mark
        end, style = (bracket.index, "[") if event.flow_style else (parts[-1].end, "")
        if isinstance(event, yaml.SequenceStartEvent):
            return YamlSpan(start, end, list, style, parts)
        names = [_spelt(text[key.start : key.end].strip("\"'")) for key in parts[::2]]
        keys, values = (dict(zip(names, parts[n::2], strict=True)) for n in (0, 1))
        return YamlSpan(start, end, dict, style, [], keys, values)

    # An empty document may come first.
    return span(next(event for event in events if isinstance(event, yaml.CollectionStartEvent)))


def plain(node: Node) -> Value:
    """Without its lines."""
    if isinstance(node.value, dict):
        return {key: plain(part) for key, part in node.value.items()}
    return [*map(plain, node.value)] if isinstance(node.value, list) else node.value


def as_read(value: Value) -> Value:
    """What `plain` will give for a value, once it is written."""
    if isinstance(value, Mapping):
        return {_spelt(str(key)): as_read(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [*map(as_read, value)]
    return str(value).lower() if isinstance(value, bool) else str(value)


def after_key(value: Value, quote: str = "") -> str:
    """What follows the colon of a key in the first column."""
    if isinstance(value, str) and not quote and _PATH_OR_LINK.fullmatch(value):
        return f" {value}"  # the emitter is slow over a long link
    return _dumped({"k": _styled(value, quote)})[2:-1]


def as_item(value: Value) -> str:
    """The lines of an entry of a list in the first column."""
    if isinstance(value, Mapping):
        lines = "\n".join(f"{as_key(key)}:{after_key(part)}" for key, part in value.items())
        return f"- {shifted(lines, 2) or '{}'}\n"
    return f"-{after_key(value)}\n"


def as_key(key: str) -> str:
    return key if re.fullmatch(r"\w[\w.-]*", key) else in_brackets(key)


def in_brackets(value: Value, quote: str = "") -> str:
    row = CommentedSeq([_styled(value, quote)])
    row.fa.set_flow_style()
    return _dumped(row)[1:-2]


def shifted(text: str, by: int) -> str:
    """With all lines but the first moved to the right, or to the left."""
    return (
        re.sub(r"\n(?=.)", "\n" + " " * by, text)
        if by >= 0
        else re.sub(f"\n {{1,{-by}}}", "\n", text)
    )


def ways_to_share_less(text: str, root: Node) -> Iterator[str]:
    """The same values with one anchor's aliases written out, for each anchor; then with all."""
    places = list(aliases(text, spans_of(text), plain(root)))
    names = dict.fromkeys(text[start:end] for start, end, _ in places)
    for chosen in [*({name} for name in names), *([{*names}] if len(names) > 1 else [])]:
        yield written_out(text, [each for each in places if text[each[0] : each[1]] in chosen])


def written_out(text: str, places: Iterable[Alias]) -> str:
    for start, end, written in sorted(places, reverse=True):
        text = text[:start] + written + text[end:]
    return text


def aliases(text: str, span: YamlSpan, value: Value) -> Iterator[Alias]:
    if span.style == "*":
        yield span.start, span.end, in_brackets(value)
    for item, part in zip(span.items, value, strict=False):
        yield from aliases(text, item, part)
    for key, part in span.values.items():
        if key != MERGE:
            yield from aliases(text, part, value[key])
            continue
        start = span.keys[key].start
        between = ", " if span.flow else "\n" + " " * (start - text.rfind("\n", 0, start) - 1)
        taken = (f"{as_key(k)}: {in_brackets(v)}" for k, v in value.items() if k not in span.keys)
        yield start, part.end, between.join(taken) or f"{MERGE}: {{}}"


def _styled(value: Value, quote: str = "") -> Any:
    if isinstance(value, Mapping):
        return CommentedMap({key: _styled(part) for key, part in value.items()})
    if isinstance(value, list | tuple):
        row = CommentedSeq(map(_styled, value))
        if all(isinstance(part, str) and len(part) < 30 and "\n" not in part for part in value):
            row.fa.set_flow_style()
        return row
    if not isinstance(value, str):
        return value
    lines = "\n" in value
    if _ODD.search(value) or (lines and (value[0].isspace() or value.endswith("\n\n"))):
        return DoubleQuotedScalarString(value)
    if lines:
        return LiteralScalarString(value)
    if quote:
        return (SingleQuotedScalarString if quote == "'" else DoubleQuotedScalarString)(value)
    # All values are text to our reader, so these need no quotes.
    if re.fullmatch(r"0|[1-9][0-9]{0,17}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


def _dumped(data: Any) -> str:
    editor = YAML()
    editor.width = 1 << 30
    editor.indent(mapping=2, sequence=4, offset=2)
    editor.dump(data, out := StringIO())
    text = out.getvalue()
    return text.lstrip(" ") if text.lstrip(" ").startswith("[") else text
