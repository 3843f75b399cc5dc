"""Letters for digits. They are notation alone: the first stands for 1, and 0 is an empty cell."""

import re
from dataclasses import replace
from string import ascii_uppercase, digits

from gridpress.model.errors import InputError
from gridpress.model.message import Message, word

_OF_DIGITS = ("digit", "digits", "values", "first", "last")
"""The blanks that hold values of the answer, and never a count."""

_PLURAL = re.compile(r"(\{digits?\}(?:\{\w+\|\|)?)s\b")
_DIGIT = re.compile(r"(?<![{\w])([Dd])igit(?=s?\b)")


def checked_letters(text: str) -> str:
    """In capitals, without the spaces or commas that may part them."""
    letters = "".join(c if c.upper()[1:] else c.upper() for c in re.sub(r"[\s,]", "", text))
    for letter in letters:
        if not letter.isalnum():
            raise InputError(f"the letters have {letter!r}, which is no letter or digit")
        if letters.count(letter) > 1:
            raise InputError(f"the letters {letters[:30]} have {letter} twice; all must differ")
    return letters


def is_run(letters: str) -> bool:
    """Whether "from A to I" or "from 0 to F" says which they are."""
    return letters in digits + ascii_uppercase


def letter_of(value: int, letters: str) -> str:
    """A value as it is written. Without letters, that is its number."""
    if not letters or value > len(letters):
        return str(value)
    return letters[value - 1] if value else "."


def value_of(token: str, letters: str) -> int:
    for spelling in (token, token.upper()):
        if len(spelling) == 1 and spelling in letters:
            return letters.index(spelling) + 1
    raise InputError(f"'{token[:20]}' is not one of the letters {letters}")


def in_letters(message: Message, letters: str) -> Message:
    """A sentence about digits, as one about letters. Among 0 to F, "digit" is still the word."""
    if not letters:
        return message

    def spelt(name: str, value: object) -> object:
        if isinstance(value, Message):
            return in_letters(value, letters)
        if isinstance(value, tuple):
            return tuple(spelt(name, each) for each in value)
        if isinstance(value, int) and name in _OF_DIGITS:
            return letter_of(value, letters) if value else word("empty")
        return value

    english = _PLURAL.sub(r"\1’s", message.english)  # "the I’s", as "the Is" would be misread
    if letters.isalpha():
        english = _DIGIT.sub(lambda found: "Letter" if found[1] == "D" else "letter", english)
    blanks = {name: spelt(name, value) for name, value in message.blanks.items()}
    return replace(message, english=english, blanks=blanks)
