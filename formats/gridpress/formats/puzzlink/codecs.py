"""Codecs: how the site spells a row of slots. Each one both reads and writes."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.model.errors import InputError

Slots = Mapping[int, int | None]
"""The values of the filled slots, by position. None is a `?`."""

RUNS = DIGITS[16:]  # g is one empty slot, z is twenty


class Codec(Protocol):
    def read(self, body: Body, count: int) -> Slots: ...

    def write(self, slots: Slots, count: int) -> str: ...


@dataclass(frozen=True, slots=True)
class Band:
    """The numbers from `first` up that are written as a prefix and `width` hexadecimal digits."""

    prefix: str
    width: int
    first: int = 0


@dataclass(frozen=True, slots=True)
class Numbers:
    """Hexadecimal numbers, `.` for `?`, and letters for runs of empty slots."""

    bands: tuple[Band, ...]  # the writer takes the first that fits

    def read(self, body: Body, count: int) -> Slots:
        bands = {band.prefix: band for band in self.bands}
        slots: dict[int, int | None] = {}
        at = 0
        while at < count:
            char = body.take()
            if char in RUNS:
                at += RUNS.index(char)
            elif char in DIGITS:
                slots[at] = int(char, 16)
            elif char == ".":
                slots[at] = None
            elif band := bands.get(char):
                slots[at] = band.first + body.number(band.width, 16)
            else:
                raise body.stray()
            at += 1
        if at > count:
            body.remarks.append("the link's last run of empty cells overshoots; check its size")
        return slots

    def write(self, slots: Slots, count: int) -> str:
        parts: list[str] = []
        for filled, run in groupby(range(count), slots.__contains__):
            if filled:
                parts += (self._token(slots[at]) for at in run)
            else:
                parts.append(empty_run(len(list(run))))
        return "".join(parts)

    def _token(self, value: int | None) -> str:
        if value is None:
            return "."
        for band in self.bands:
            if 0 <= value - band.first < 16**band.width:
                return f"{band.prefix}{value - band.first:0{band.width}x}"
        raise InputError(f"puzz.link cannot write the number {value}")


def empty_run(length: int) -> str:
    whole, rest = divmod(length, len(RUNS))
    return RUNS[-1] * whole + (RUNS[rest - 1] if rest else "")


NUM = Numbers(
    (
        Band("", 1),
        Band("-", 2),
        Band("+", 3),
        Band("=", 3, 4096),
        Band("@", 3, 8192),
        Band("%", 3, 8192),  # the older spelling
        Band("*", 4, 12240),
        Band("$", 5, 77776),
    )
)
