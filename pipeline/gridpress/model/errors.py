"""Errors that are the input's fault. They reach the user as one message, never as a traceback."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager


class InputError(ValueError):
    """Bad input. `cause` says what is wrong and what to do; `place` is like `list.txt:3`."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


@contextmanager
def blamed_on(place: str) -> Iterator[None]:
    """Give `place` to any InputError that has none."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.place or place) from None


def unknown(
    what: str, name: str, known: Iterable[str], place: str = "", otherwise: str = ""
) -> InputError:
    """The error for a name that is not among `known`: the nearest, `otherwise` or the list."""
    from difflib import get_close_matches

    names = sorted(known)
    near = get_close_matches(name.lower(), names, n=1)
    otherwise = otherwise or f"choose from {', '.join(names)}"
    advice = f"did you mean '{near[0]}'?" if near else otherwise
    return InputError(f"unknown {what} '{name[:60]}'; {advice}", place)


def abridged(names: Sequence[str], most: int, between: str = ", ") -> str:
    """A list short enough for a message: 'a, b and 3 more'."""
    return between.join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
