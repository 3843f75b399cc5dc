"""The ways in which the site spells a row of slots. Each one both reads and writes."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from gridpress.formats.puzzlink.body import DIGITS, Body
from gridpress.model.errors import InputError

Slots = Mapping[int, int | None]
"""The values of the filled slots, by position. None is a `?`."""

RUNS = DIGITS[16:]  # g is one empty slot, z is twenty
OVERSHOOT = "the link's last run of empty cells overshoots; check its size"


class Spelling(Protocol):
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
            body.remarks.append(OVERSHOOT)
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
        raise _too_large(value)


class EveryCell:
    """One number in base 36 for each slot, with no runs: `.` is empty and `@` is `?`."""

    def read(self, body: Body, count: int) -> Slots:
        slots: dict[int, int | None] = {}
        for at in range(count):
            char = body.take()
            if char in DIGITS:
                slots[at] = int(char, 36)
            elif char == "-":
                slots[at] = body.number(2, 36)
            elif char in "@%":
                slots[at] = None
            elif char != ".":
                raise body.stray()
        return slots

    def write(self, slots: Slots, count: int) -> str:
        return "".join(self._token(slots[at]) if at in slots else "." for at in range(count))

    def _token(self, value: int | None) -> str:
        if value is None:
            return "@"
        if value >= 36**2:
            raise _too_large(value)
        return DIGITS[value] if value < 36 else f"-{DIGITS[value // 36]}{DIGITS[value % 36]}"


class UpToFour:
    """Numbers from 0 to 4. Adding 5 or 10 to one says that one or two empty slots follow."""

    def read(self, body: Body, count: int) -> Slots:
        slots: dict[int, int | None] = {}
        at = 0
        while at < count:
            char, skip = body.take(), 0
            if char in RUNS:
                skip = RUNS.index(char)
            elif char in DIGITS[:15]:
                skip, slots[at] = divmod(int(char, 16), 5)
            elif char == ".":
                slots[at] = None
            else:
                raise body.stray()
            at += 1 + skip
        if at > count and char in RUNS:
            body.remarks.append(OVERSHOOT)
        return slots

    def write(self, slots: Slots, count: int) -> str:
        parts, at = [], 0
        for filled in sorted(slots):
            parts.append(empty_run(filled - at))
            value, skip = slots[filled], 0
            if value is None:
                parts.append(".")
            elif value > 4:
                raise _too_large(value)
            else:
                skip = next((n for n in range(2) if filled + n + 1 in slots), 2)
                parts.append(DIGITS[value + 5 * skip])
            at = filled + 1 + skip
        return "".join(parts) + empty_run(max(count - at, 0))


@dataclass(frozen=True, slots=True)
class Packed:
    """Several small values to a character, the first the weightiest. 0 is an empty slot."""

    base: int
    each: int

    def read(self, body: Body, count: int) -> Slots:
        slots: dict[int, int | None] = {}
        for start in range(0, count, self.each):
            packed = body.number(1, self.base**self.each)
            for at in reversed(range(start, start + self.each)):
                packed, value = divmod(packed, self.base)
                if value and at < count:
                    slots[at] = value
        return slots

    def write(self, slots: Slots, count: int) -> str:
        weights = [self.base**power for power in reversed(range(self.each))]
        return "".join(
            DIGITS[sum((slots.get(at) or 0) * weight for at, weight in enumerate(weights, start))]
            for start in range(0, count, self.each)
        )


def _too_large(value: int) -> InputError:
    return InputError(f"puzz.link cannot write the number {value} here; choose another format")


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
RIM = Numbers(NUM.bands[:2])
HIT = EveryCell()
FOUR = UpToFour()
TRI = Packed(3, 3)
BITS = Packed(2, 5)
