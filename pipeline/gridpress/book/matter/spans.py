"""Sets a paragraph whose words are in several styles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.draw.box import Box
from gridpress.draw.direction import from_left, is_shaped, right_to_left
from gridpress.draw.text import Style, cut, line

BREAK = "\n"
# Chinese and Japanese lines may end after any character, but not before closing punctuation.
_WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_PIECES = re.compile(f"\n|[ \t]+|[{_WIDE}][、。，．！？」』）]*|[^ \t\n{_WIDE}]+")
_ENDS_WORD = re.compile(f"[ \t\n{_WIDE}]\\Z")


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style
    link: str | None = None

    @property
    def width(self) -> float:
        return self.style.width(self.text)


def set_spans(spans: Sequence[Span], base: Style, width: float, share: float = 0) -> list[Box]:
    """Ragged lines on the baseline of `base`. A word stands alone on the last only if it must.

    `share` of each line's spare room goes before it: a half centres it.
    """
    rows: list[list[list[Span]]] = [[]]
    used = 0.0
    for word in _words(spans, width):
        inked = sum(span.width for span in word if span.text.strip())
        if rows[-1] and (used + inked > width or rows[-1][-1][-1].text == BREAK):
            rows.append([])
            used = 0
        rows[-1].append(word)
        used += sum(span.width for span in word)
    if len(rows) > 1 and len(rows[-1]) == 1 and len(rows[-2]) > 2:
        before = rows[-2][-1]
        if before[-1].text != BREAK and used + sum(span.width for span in before) <= width:
            rows[-1].insert(0, rows[-2].pop())
    inked_rows = ([span for word in row for span in word if span.text != BREAK] for row in rows)
    leftward = right_to_left("".join(span.text for span in spans))
    return [_row(row, base, width, share or leftward, leftward) for row in inked_rows]


def _words(spans: Sequence[Span], width: float) -> Iterator[list[Span]]:
    """What stays on one line, with the space after it. A word longer than a line is cut."""
    word: list[Span] = []
    for span in spans:
        for text in _PIECES.findall(span.text):
            pieces = cut(text, span.style, width) if is_shaped(text) else text
            for part in pieces if span.style.width(text) > width * 0.9 else [text]:
                piece = replace(span, text=part)
                if word and part.strip() and sum(s.width for s in word) + piece.width > width:
                    yield word
                    word = []
                word.append(piece)
            if _ENDS_WORD.search(text):
                yield word
                word = []
    if word:
        yield word


def _row(spans: Sequence[Span], base: Style, width: float, share: float, leftward: bool) -> Box:
    merged: list[Span] = []
    for span in spans:
        if merged and (merged[-1].style, merged[-1].link) == (span.style, span.link):
            span = replace(span, text=merged.pop().text + span.text)
        merged.append(span)
    parts, x = [], 0.0
    texts = [span.text.rstrip() if span is merged[-1] else span.text for span in merged]
    for index, text in from_left(texts, leftward):
        span = merged[index]
        box = line(text, span.style)
        parts.append((x, base.baseline - span.style.baseline, replace(box, link=span.link)))
        x += box.width
    moved = tuple((left + (width - x) * share, y, box) for left, y, box in parts)
    return Box(width, base.leading, parts=moved)
