"""Cuts a setter's text into sentences, each in the setter's own spelling."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_BULLET = re.compile(r"^(?:[-–—•*·>#+●▪◦‣]+\s*|\(?\d{1,2}[.)]\s+)")
_STOP = re.compile(
    r"""(?<![.!?])[.!?]+[)\]"”’*]*\s+(?![a-z)\]])|(?<=[a-z]{3})\.(?=[A-Z][a-z])|。"""
)
_SHORT_FORM = re.compile(r"\b(?:e\.?g|i\.?e|n\.?b|ex|no|vs|mr|mrs|dr|st|cf|approx)\.\s*$", re.I)
_HEADING = re.compile(r"([^:.,;]{1,40}?)(?::(?!\d|//)|\s[-–—]\s)\s*(?=\S)")
_ENDS = re.compile(r"""[.!?。][)\]"”’*]*$""")
LONGEST_HEADING = 4  # words
LONGEST_QUOTATION = 400  # characters
LONGEST_SENTENCE = 1000
MOST_SENTENCES = 200


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str  # with its heading, but no bullet
    paragraph: int
    number: int

    @property
    def readable(self) -> bool:
        """Past any real text's size nothing is read, which bounds the work. It is only quoted."""
        return self.number < MOST_SENTENCES and len(self.text) <= LONGEST_SENTENCE

    def parts(self) -> tuple[str, str]:
        """Its heading, such as "Killer cages", if it has one; and the rest."""
        found = _HEADING.match(self.text)
        if found and len(found[1].split()) <= LONGEST_HEADING:
            return found[1], self.text[found.end() :]
        return "", self.text


def sentences_of(text: str) -> list[Sentence]:
    cut = ((each, n) for n, paragraph in enumerate(_paragraphs(text)) for each in _cut(paragraph))
    return [Sentence(each, paragraph, number) for number, (each, paragraph) in enumerate(cut)]


def _paragraphs(text: str) -> list[str]:
    """A heading on a line of its own joins the next, as does a line that was broken to fit."""
    paragraphs: list[str] = []
    for line in filter(None, (" ".join(each.split()) for each in text.splitlines())):
        words = _BULLET.sub("", line)
        last = paragraphs[-1][-100:] if paragraphs else "."
        heads = last.endswith(":") and len(last.split()) <= LONGEST_HEADING
        if heads or (line[0].islower() and not _ENDS.search(last)):
            paragraphs[-1] += f" {words}"
        elif words:
            paragraphs.append(words)
    return paragraphs


def _cut(paragraph: str) -> Iterator[str]:
    start = 0
    for stop in _STOP.finditer(paragraph):
        sentence = paragraph[start : stop.end()]
        ahead = paragraph[stop.end() : stop.end() + LONGEST_QUOTATION]
        open_bracket = ")" in ahead and sentence.count("(") > sentence.count(")")
        if not open_bracket and not _SHORT_FORM.search(sentence[-12:]):
            yield sentence.strip()
            start = stop.end()
    if rest := paragraph[start:].strip():
        yield rest


def quotation(sentence: str) -> str:
    """For a message: in quotation marks, of bounded length, and safe to show in a terminal."""
    printable = "".join(char if char.isprintable() else " " for char in sentence)
    return f'"{printable[:LONGEST_QUOTATION]}{"..." * (len(printable) > LONGEST_QUOTATION)}"'
