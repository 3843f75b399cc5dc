"""Lines that look like rows but stand above a grid: a date, a count, or a place in a list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridpress.formats.text.lines import LineSort, TextLine

_DAY, _YEAR = r"(?:[0-2]?[0-9]|3[01])", r"(?:19|20)[0-9]{2}"
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_PART = r"(?:[-./,;年月]\s*|\s+)"
_TIME = r"日?(?:[T\s,]+[0-9]{1,2}:[0-9]{2}[\w:.+ -]{0,20})?"
_WITH_YEAR = rf"(?:{_YEAR}{_PART}{_DAY}{_PART}{_DAY}|{_DAY}{_PART}{_DAY}{_PART}{_YEAR}){_TIME}"
_FULL_DATE = re.compile(_WITH_YEAR)
_SHORT_DATE = re.compile(
    rf"[0-9]{{1,2}}([-./]){_DAY}\1[0-9]{{2}}{_TIME}|{_DAY}/{_DAY}|{_DAY}\.{_DAY}\."
    rf"|{_YEAR}(?:[-./]{_DAY}|[01][0-9][0-3][0-9])?|{_DAY}[-./]{_YEAR}|[0-3][0-9][0-3][0-9]{_YEAR}"
)
_AMONG_WORDS = re.compile(
    rf"[^\W\d_xX]{{3}}.*?\s{_WITH_YEAR}|{_WITH_YEAR}\s+\(?[^\W\d_xX]{{3}}"
    rf"|[0-9]\.?[\s-]+{_MONTH}\b|\b{_MONTH}\.?\s+[0-9]",
    re.IGNORECASE,
)
_IN_LIST = re.compile(r"\(?[0-9]{1,4}[.):]")
_LONGEST = 60


def with_headings(lines: list[TextLine]) -> list[TextLine]:
    """Only a line at either end of a run of rows can be one."""
    gap = TextLine(0, LineSort.GAP, "")
    found = [gap, *lines, gap]
    for at, line in enumerate(lines, 1):
        if line.sort is not LineSort.ROW or len(line.text) > _LONGEST:
            continue
        before, after = found[at - 1], found[at + 1]
        inside = before.sort is after.sort is LineSort.ROW and len(before.text.strip()) > 5
        labelled = not before.text and before.key not in ("", "grid")
        if not (inside or labelled):
            near = found[max(at - 3, 0) : at] if before.sort is LineSort.ROW else []
            found[at] = _heading(line, [*near, *_run(lines, at)], first=not near)
    return found[1:-1]


def is_dated(text: str) -> bool:
    """Whether these words hold a date, and so are no mistyped row."""
    return len(text) <= _LONGEST and bool(_AMONG_WORDS.search(text))


def _run(lines: Sequence[TextLine], start: int) -> Iterator[TextLine]:
    for line in lines[start : start + 4]:
        if line.sort is LineSort.ROW:
            yield line
        elif line.sort is not LineSort.GAP:
            return


def _heading(line: TextLine, near: list[TextLine], first: bool) -> TextLine:
    text = line.text.strip(' \t,;"')
    if is_dated(text):
        return replace(line, sort=LineSort.WORDS)
    rows = [row for row in near if row.sort is LineSort.ROW and len(row.text.strip()) > 1]
    # Where rows have no separators, 3.2.2023 may well be one.
    alike = [row for row in rows if len(row.tokens) == 1 and len(row.text.strip()) == len(text)]
    signs = {".", *"".join(row.text for row in alike)}
    fits = bool(alike) and all(sign.isdigit() or sign in signs for sign in text)
    dated = _FULL_DATE.fullmatch(text) or (first and rows and _SHORT_DATE.fullmatch(text))
    if dated and not fits and (rows or not text.isdigit()):
        return TextLine(line.number, LineSort.FIELD, text, "date")
    if not (first and rows):
        return line
    if _IN_LIST.fullmatch(text) and min(len(row.cells) for row in rows) > len(text):
        return replace(line, sort=LineSort.WORDS)
    if (dated and len(text) > 7) or _stands_out(line, rows):
        doubt = f"line {line.number} was read as a row; if it is a date or a title, label it so"
        return replace(line, remark=doubt)
    return line


def _stands_out(line: TextLine, rows: list[TextLine]) -> bool:
    """`251226` above rows with spaces, or `25 12 26` above single digits."""
    tokens = line.tokens
    if not all(token.isdigit() and len(token) > 1 for token in tokens) or len(tokens) > 3:
        return False
    return all(len(row.tokens) > 2 and max(map(len, row.tokens)) == 1 for row in rows)


def lone_number(line: TextLine) -> int | None:
    text = line.text.strip(" \t,;")
    return int(text) if len(text) < 8 and text.isascii() and text.isdigit() else None


def join_size(rows: list[TextLine]) -> None:
    """Puts a size that is given on two lines on one, if the rows under it are that wide."""
    sides = [lone_number(line) for line in rows[:2]]
    if rows[2:] and all(sides) and len(rows[2].cells) in sides and len(rows[2].cells) > 2:
        first = rows[0].text.strip(" \t,;")
        if len(rows[2].cells) not in (len(first), len(rows[1].cells)):
            rows[:2] = [replace(rows[0], text=f"{sides[0]}x{sides[1]}")]
