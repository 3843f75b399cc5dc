"""A sentence as a key with arguments, so that it can be said in another language.

Besides a plain {name}, a blank may say how its value is worded:

    {n:word}              a small number as a word: "no", "one", "two"
    {n|is|are}            the form for one, or for any other count: of a number, a list or a message
    {n|none|one|several}  likewise, with a form for zero
    {items:or}            a tuple as "a, b or c"; a plain {items} has "and"
    {items:; }            a tuple with that text between each two
    {digit:a}             with "a" or "an" before it; {digit:A} has a capital
    {text:bare}           without its full stop
    {text:capital}        beginning as a sentence does
    {who:@dative}         in a translation: by the keys that end in @dative, where there are any
"""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

BLANK = re.compile(r"\{(\w+)(?::([^{}]+)|\|([^{}]+))?\}")

_VOWEL = r"[aeio8]|un[sud]|1[18]\b|[AEFHILMNORSX]$"
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


@dataclass(frozen=True, slots=True)
class Message:
    """Declare it beside the code that says it, and call it to fill in its blanks.

    A blank may hold another message. Nothing ever reads the English back into data.
    """

    key: str
    english: str  # with blanks such as {number}
    blanks: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __call__(self, **blanks: object) -> "Message":
        return Message(self.key, self.english, {**self.blanks, **blanks})

    def __str__(self) -> str:
        return self.said({})

    def said(self, texts: Mapping[str, str]) -> str:
        """In the words that `texts` has for each key, and otherwise in English."""

        def filled(blank: re.Match[str]) -> str:
            name, style, forms = blank.groups()
            if name not in self.blanks:
                return blank[0]
            if forms:
                return _form(forms.split("|"), _count(self.blanks[name]))
            return _worded(self.blanks[name], style, texts)

        return BLANK.sub(filled, self._text(texts) if texts else self.english)

    def _text(self, texts: Mapping[str, str]) -> str:
        own = texts.get(exact_key(self.key, self.english))
        return texts.get(self.key, self.english) if own is None else own

    def sentence(self, texts: Mapping[str, str]) -> str:
        """With a full stop, and a capital unless it opens with a cell, which is always r1c1."""
        return _capital(self.said(texts).removesuffix(".") + ".")

    @property
    def longest_list(self) -> int:
        return max(
            (_count(each) for each in self.blanks.values() if type(each) is not int), default=0
        )


def exact_key(key: str, english: str) -> str:
    """For a key whose English differs from genre to genre: the key of just this wording."""
    return f"{key} ({english})"


def _capital(text: str) -> str:
    return text if re.match(r"r\d", text) else text[:1].upper() + text[1:]


def _count(value: object) -> int:
    if isinstance(value, Message):
        return _count(value.blanks.get("count", 1))
    return len(value) if isinstance(value, tuple) else value if isinstance(value, int) else 1


def _form(forms: list[str], count: int) -> str:
    return forms[min(count, 2)] if len(forms) == 3 else forms[-1 if count != 1 else 0]


class _Inflected(ChainMap[str, str]):
    def __init__(self, texts: Mapping[str, str], form: str) -> None:
        super().__init__(
            *(texts.maps if isinstance(texts, _Inflected) else [cast(dict[str, str], texts)])
        )
        self.form = form

    def get(self, key: str, default: Any = None) -> Any:
        return super().get(f"{key}@{self.form}", super().get(key, default))


def _worded(value: object, style: str | None, texts: Mapping[str, str]) -> str:
    if style and "@" in style:
        style, _, form = style.partition("@")
        return _worded(value, style or None, _Inflected(texts, form))
    if style in ("capital", "A"):
        return _capital(_worded(value, "a" if style == "A" else None, texts))
    if isinstance(value, tuple):
        if style not in (None, "or", "a"):
            return str(style).join(_worded(each, None, texts) for each in value)
        value = listed(value, "or" if style else "and")
    elif style == "word" and isinstance(value, int) and 0 <= value < len(NUMBERS):
        value = word(NUMBERS[value])
    text = value.said(texts) if isinstance(value, Message) else str(value)
    if style == "a":
        return f"{'an' if re.match(_VOWEL, text) else 'a'} {text}"
    return text.rstrip(".") if style == "bare" else text


def say(key: str, english: str, /, **blanks: object) -> Message:
    """A message declared and filled in at once, where it is said."""
    return Message(key, english, blanks)


def word(english: str) -> Message:
    """A word or a short name, which is its own key."""
    return Message(f"word.{english}", english)


def counted(count: int, one: str, many: str | None = None) -> Message:
    """'no cells', 'one cell', 'two cells'. In words, so that it is not taken for a clue."""
    english = f"{{count:word}} {{count|{one}|{many or one + 's'}}}"
    return Message(f"counted.{one}", english, {"count": count})


def listed(items: Iterable[object], conjunction: str = "and") -> Message:
    """'a', 'a and b', 'a, b and c'."""
    every = tuple(items)
    if len(every) < 2:
        return say("list.short", "{items: }", items=every, count=len(every))
    blanks = {"most": every[:-1], "last": every[-1], "count": len(every)}
    return say("list", "{most:, } {word} {last}", word=OR if conjunction == "or" else AND, **blanks)


AND = Message("and", "and")
OR = Message("or", "or")


def joined(parts: Iterable[object], word: Message) -> Message:
    """The parts with a word between each two, such as "2 or 3"."""
    blanks = {str(index): part for index, part in enumerate(parts)}
    return Message("", " {word} ".join(f"{{{name}}}" for name in blanks), {**blanks, "word": word})


def spelled(fillings: Iterable[Iterable[int]]) -> Message:
    """'1-2-3 or 2-1-3'."""
    return listed((say("filling", "{digits:-}", digits=tuple(each)) for each in fillings), "or")
