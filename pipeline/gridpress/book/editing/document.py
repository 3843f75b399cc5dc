"""A YAML file in which an edit changes only its own lines.

Each edit is read back, and is refused unless it gives just the values that were meant.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from ruamel.yaml.error import YAMLError

from gridpress.book.editing import spans
from gridpress.book.editing.spans import Value, YamlSpan, as_read, plain, shifted
from gridpress.formats.reading import decoding
from gridpress.formats.yaml.nodes import document, with_spaces
from gridpress.formats.yaml.texts import with_whole_texts
from gridpress.model.errors import InputError

Route = tuple[str | int, ...]  # keys and positions, from the top. A lone value is a list of one.

_BOM = "\ufeff"


@dataclass(frozen=True, slots=True)
class Clipping:
    """An entry of a list, with its comments, as it would stand in the first column."""

    text: str
    value: Value

    @classmethod
    def of(cls, value: Value) -> "Clipping":
        return cls(spans.as_item(value), as_read(value))


class Document:
    def __init__(self, data: bytes, name: str) -> None:
        self.name, self._data = name, data
        text = with_spaces(decoding.decode(data))
        self._take(text if text.endswith("\n") else text + "\n")
        self._first = self.text

    def _take(self, text: str) -> None:
        self.root = with_whole_texts(document(text, self.name), [])
        self.text = text
        self._spans: YamlSpan | None = None

    @property
    def data(self) -> bytes:
        return self._data if self.text == self._first else _saved_like(self._data, self.text)

    def get(self, route: Route) -> Value:
        """None if there is no such value."""
        node = self.root
        for step in route:
            parts = dict(enumerate(node.items())) if isinstance(step, int) else node.value
            if not isinstance(parts, dict) or step not in parts:
                return None
            node = parts[step]  # type: ignore[index]
        return None if node.value == "" else plain(node)

    def set(self, route: Route, key: str, value: Value) -> None:
        """In the mapping at `route`. None takes the key away."""
        (name,) = as_read({key: ""})
        fields = self.get(route)
        if name not in fields if value is None else fields.get(name) == as_read(value):
            return

        def meant(top: Value) -> None:
            if value is None:
                del _part(top, route)[name]
            else:
                _part(top, route)[name] = as_read(value)

        self._edit(lambda: self._set(route, name, value), meant)

    def insert(self, route: Route, index: int, clippings: Sequence[Clipping]) -> None:
        self.splice(route, {index: clippings}, ())

    def cut(self, route: Route, indexes: Collection[int]) -> list[Clipping]:
        """Takes entries out of a list, each with the comments just above it."""
        return self.splice(route, {}, indexes, comments=True)

    def move(self, route: Route, old: int, new: int) -> None:
        """In one step, so that the list keeps its empty lines."""
        text = self.text
        clippings = self.cut(route, {old})
        self._take(text)
        self.splice(route, {new + (new > old): clippings}, {old}, comments=True)

    def splice(
        self,
        route: Route,
        before: dict[int, Sequence[Clipping]],
        out: Collection[int],
        comments: bool = False,
    ) -> list[Clipping]:
        """Puts clippings before entries of a list, and takes others `out`, which it returns."""
        old, taken = _listed(self.get(route)), list[Clipping]()
        new: list[Value] = []
        for index in range(len(old) + 1):
            new += [each.value for each in before.get(index, ())]
            new += old[index : index + 1] if index not in out else []

        def write() -> None:
            self._as_list(route)
            texts = self._splice(route, before, out, comments)
            taken[:] = map(Clipping, texts, (old[index] for index in sorted(out)))

        def meant(top: Value) -> None:
            _part(top, route[:-1])[route[-1]] = new or ""

        if out or any(before.values()):
            self._edit(write, meant)
        return taken

    def expand(self, route: Route, key: str) -> None:
        """A text in a list becomes a mapping, which has that text under `key`."""
        if isinstance(value := self.get(route), dict):
            return

        def write() -> None:
            self._as_list(route[:-1])
            span = self._span(route)
            self._put(span.start, span.end, f"{key}: {shifted(self._source(span), 2)}")

        def meant(top: Value) -> None:
            owner = _part(top, route[:-2])
            owner[route[-2]] = _listed(owner[route[-2]])
            owner[route[-2]][route[-1]] = {key: value}

        self._edit(write, meant)

    def nest(self, keys: Sequence[str], under: str) -> None:
        """Moves keys of the top into the one entry of a new list."""

        def write() -> None:
            self._unfold(())
            top, text = self._span(()), self.text
            column = self._column(next(iter(top.keys.values())).start)
            parts = sorted(self._lines(top.keys[key].start, top.values[key].end) for key in keys)
            body = "".join(text[start:end] for start, _, end in parts)
            body = shifted("\n" + body, 4)
            body = re.sub(rf"(?m)^( {{{column + 2}}})  (?=[^\s#])", r"\1- ", body, count=1)
            for start, _, end in reversed(parts):
                last = start == parts[-1][0]
                text = text[:start] + (f"{' ' * column}{under}:{body}" if last else "") + text[end:]
            self._take(text)

        def meant(top: Value) -> None:
            top[under] = [{key: top.pop(key) for key in keys}]

        self._edit(write, meant)

    def _edit(self, write: Callable[[], None], meant: Callable[[Value], None]) -> None:
        text, root, wanted = self.text, self.root, plain(self.root)
        meant(wanted)
        # An edit must not reach the other places of an alias.
        for start in chain([text], spans.ways_to_share_less(text, root)):
            with suppress(InputError, LookupError, ValueError, YAMLError):
                if start is not text:
                    self._take(start)
                write()
                if _same(plain(self.root), wanted):
                    return
        self._take(text)
        raise InputError("this cannot be changed here without harm; use an editor", self.name)

    def _span(self, route: Route) -> YamlSpan:
        self._spans = span = self._spans or spans.spans_of(self.text)
        for step in route:
            if isinstance(step, str):
                span = span.values[step]
            elif span.kind is list:
                span = span.items[step]
        return span

    def _source(self, span: YamlSpan) -> str:
        return self.text[span.start : span.end]

    def _put(self, start: int, end: int, text: str) -> None:
        self._take(self.text[:start] + text + self.text[end:])

    def _column(self, at: int) -> int:
        return at - self.text.rfind("\n", 0, at) - 1

    def _colon(self, key: YamlSpan) -> int:
        return self.text.index(":", key.end) + 1

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at)

    def _dash(self, item: YamlSpan) -> int:
        at = item.start
        while True:
            start = at - self._column(at)
            if dash := re.match(r" *-(?!\S)", self.text[start:at]):
                return start + dash.end() - 1
            if not start:
                raise ValueError("an entry with no dash")
            at = start - 1

    def _lines(self, start: int, end: int) -> tuple[int, int, int]:
        """Where the comments above a part start, where it does, and where it ends: whole lines."""
        column, text = self._column(start), self.text
        first = above = start - column
        while above:
            line = above - 1 - self._column(above - 1)
            if not re.match(f" {{0,{column}}}#", text[line:above]):
                break
            above = line
        inner = re.compile(rf"(?:\n* {{{column + 1},}}#.*\n)*").match(text, self._line_end(end) + 1)
        return above, first, inner.end() if inner else end

    def _set(self, route: Route, key: str, value: Value) -> None:
        if value is not None and "\n" in spans.after_key(value) and not isinstance(value, dict):
            self._unfold(route)
        owner = self._span(route)
        if owner.flow:
            self._set_in_brackets(owner, key, value)
            return
        names = list(owner.keys)
        column = self._column(owner.keys[names[0]].start)
        if key not in names:
            self._add(owner, key, shifted(spans.after_key(value), column))
            return
        name, old = owner.keys[key], owner.values[key]
        _, first, end = self._lines(name.start, old.end)
        if value is not None:
            self._replace(name, old, value, self.get((*route, key)))
        elif not names[1:]:
            self._put(name.start, self._line_end(old.end), "{}")
        elif self.text[first : name.start].strip():  # it stands after the dash
            self._put(
                name.start,
                owner.keys[names[1]].start,
                self.text[end : owner.keys[names[1]].start].lstrip(),
            )
        else:
            self._put(first, self._line_end(old.end) + 1, "")

    def _add(self, owner: YamlSpan, key: str, value: str) -> None:
        """At the end, but before the long lists, where nobody would see it."""
        names = list(owner.keys)
        column = self._column(owner.keys[names[0]].start)
        lists = (n for n, name in enumerate(names) if name in ("sections", "puzzles", "generate"))
        count = next(lists, len(names)) if value else len(names)
        line = f"{spans.as_key(key)}:{value}\n"
        if count:
            last = names[count - 1]
            at = self._lines(owner.keys[last].start, owner.values[last].end)[2]
            self._put(at, at, " " * column + line)
        else:
            at = owner.keys[names[0]].start
            self._put(at, at, line + " " * column)

    def _replace(self, name: YamlSpan, old: YamlSpan, value: Value, was: Value) -> None:
        start, end = self._colon(name), self._line_end(max(old.end, name.end))
        if old.kind is str and old.style in ("|", ">"):
            comment = self._source(old).partition("\n")[0].lstrip("|>+-0123456789")
        else:
            comment = self.text[max(old.end, start) : end]
            if isinstance(was, str) and "#" in was and not old.style:  # that was no comment
                comment = self.text[old.start : end].removeprefix(was)
        new = spans.after_key(value, _quote(old))
        if old.flow:
            new = f" {spans.in_brackets(value)}"
        head, newline, rest = shifted(new, self._column(name.start)).partition("\n")
        self._put(start, end, head + comment + newline + rest)

    def _set_in_brackets(self, owner: YamlSpan, key: str, value: Value) -> None:
        names = list(owner.keys)
        if key not in names:
            at = owner.values[names[-1]].end if names else owner.end - 1
            self._put(
                at, at, f"{', ' * bool(names)}{spans.as_key(key)}: {spans.in_brackets(value)}"
            )
            return
        name, old, index = owner.keys[key], owner.values[key], names.index(key)
        if value is not None:
            self._put(self._colon(name), old.end, f" {spans.in_brackets(value, _quote(old))}")
        elif names[index + 1 :]:
            self._put(name.start, owner.keys[names[index + 1]].start, "")
        else:
            self._put(owner.values[names[index - 1]].end if index else name.start, old.end, "")

    def _unfold(self, route: Route) -> None:
        """Takes the brackets from the value at `route`, and from all that hold it."""
        for depth in range(len(route) + 1):
            here = route[:depth]
            span = self._span(here)
            if not span.flow:
                continue
            pairs = [(span.keys[k].start, span.values[k].end) for k in span.keys]
            parts = pairs or [(item.start, item.end) for item in span.items]
            edges = [span.start, *(at for part in parts for at in part), self._line_end(span.end)]
            gaps = [self.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
            notes = [re.findall("#.*", gap) for gap in gaps]
            lines = [*notes[0]]
            for (start, end), after in zip(parts, notes[1:], strict=True):
                part = shifted(self.text[start:end], 4)
                part = re.sub(r'^("[^"]*"):(?=\S)', r"\1: ", part)  # as JSON may have it
                lines += [" ".join([part if pairs else f"- {part}", *after[:1]]), *after[1:]]
            start, body, column = span.start, "\n".join(lines), self._column(span.start)
            if here and not (isinstance(here[-1], int) and self._span(here[:-1]).kind is list):
                keyed = here[:-1] if isinstance(here[-1], int) else here
                name = self._span(keyed[:-1]).keys[str(keyed[-1])]
                start, column = self._colon(name), self._column(name.start) + 2
                body = body and "\n" + body
            self._put(start, edges[-1], shifted(body, column))

    def _as_list(self, route: Route) -> None:
        """Gives the list at `route` its key, and a dash for each entry."""
        key = str(route[-1])
        if self.get(route[:-1]) == {}:
            self._set(route[:-1], key, [])
        self._unfold(route[:-1])
        if key not in self._span(route[:-1]).keys:
            self._add(self._span(route[:-1]), key, "")
        span, name = self._span(route), self._span(route[:-1]).keys[key]
        if span.kind is list:
            self._unfold(route)
        elif self.get(route) is None:
            self._put(self._colon(name), max(span.end, self._colon(name)), "")
        else:
            column = self._column(name.start) + 2
            lead = self.text[self._colon(name) : span.start].rstrip()
            by = column + 2 - self._column(span.start) if span.kind is dict and not span.flow else 2
            entry = f"{lead}\n{' ' * column}- {shifted(self._source(span), by)}"
            self._put(self._colon(name), span.end, entry)

    def _splice(
        self,
        route: Route,
        before: dict[int, Sequence[Clipping]],
        out: Collection[int],
        comments: bool,
    ) -> list[str]:
        text, items = self.text, self._span(route).items
        values = _listed(self.get(route))
        name = self._span(route[:-1]).keys[str(route[-1])]
        dashes = [self._dash(item) for item in items]
        column = self._column(dashes[0]) if items else self._column(name.start) + 2
        parts = [self._lines(dash, item.end) for dash, item in zip(dashes, items, strict=True)]
        start = at = parts[0][0] if parts else self._line_end(name.end) + 1
        gaps, bodies, taken = [], [], []
        for index, (above, first, end) in enumerate([*parts, (-1, -1, -1)]):
            new = [shifted("\n" + each.text, column)[1:] for each in before.get(index, ())]
            if end < 0:
                bodies += new
                break
            above, gap = max(above, at), text[at : max(above, at)]
            gaps += [gap] if index else []
            lead = gap if gap.strip() else ""  # comments that stand apart stay where they are
            if index not in out:
                bodies += [*new, lead + text[above:end]]
            else:
                # It may be put above an anchor that it uses.
                used = spans.aliases(text, items[index], values[index])
                whole = spans.written_out(text[:end], used)[above:]
                taken.append(shifted("\n" + whole, -column)[1:])
                lead += "" if comments else text[above:first]
                bodies += [lead + "".join(new[:1]), *new[1:]]
            at = end
        spaced = bool(gaps) and all(gap.startswith("\n") for gap in gaps)
        # Where only some entries have an empty line above them, each keeps its own.
        apart = {text[p[0] : p[2]] for p, gap in zip(parts[1:], gaps, strict=True) if gap == "\n"}
        body = ""
        for each in filter(None, bodies):
            blank = body and (spaced or each in apart) and not each.startswith("\n")
            body += "\n" * bool(blank) + each
        self._put(start, at, body)
        return taken


def _saved_like(old: bytes, text: str) -> bytes:
    """In the old file's encoding, if that can hold it. Each old line keeps its own ending."""
    was, encoding = decoding.as_written(old)
    lines = re.findall(r"([^\r\n]*)(\r\n?|\n)", was.removeprefix(_BOM))
    own, counts = dict(lines), Counter(ending for _, ending in lines)
    usual = max(counts, key=counts.__getitem__, default="\n")
    new = "".join(line + own.get(line, usual) for line in text.split("\n")[:-1])
    mark = _BOM * was.startswith(_BOM)
    with suppress(UnicodeError, InputError):
        if decoding.decode(data := (mark + new).encode(encoding)) == text:
            return data
    return text.replace("\n", usual).encode()


def _quote(span: YamlSpan) -> str:
    return span.style if span.style in ("'", '"') else ""


def _listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def _part(top: Value, route: Route) -> Value:
    for step in route:
        top = _listed(top)[step] if isinstance(step, int) else top[step]
    return top


def _same(one: Value, other: Value) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list) or isinstance(other, list):
        one, other = _listed(one), _listed(other)
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)
