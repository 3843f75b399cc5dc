"""Small pieces of English that every teller needs: lists, numbers, plurals and sentences."""

from collections.abc import Iterable

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def number(count: int) -> str:
    """A small count in words, so that it is not taken for a clue. Zero is 'no'."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def plural(count: int, one: str, many: str | None = None) -> str:
    """The form that agrees with the count: plural(2, 'cell'), plural(1, 'is', 'are')."""
    return one if count == 1 else many or f"{one}s"


def counted(count: int, one: str, many: str | None = None) -> str:
    """'no cells', 'one cell', 'two cells'."""
    return f"{number(count)} {plural(count, one, many)}"


def capital(text: str) -> str:
    """The text with a capital, unless it opens with a cell's name, which is always written r1c1."""
    return text if text[:1] == "r" and text[1:2].isdigit() else text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with a capital and a full stop."""
    return capital(text if text.endswith(".") else f"{text}.")
