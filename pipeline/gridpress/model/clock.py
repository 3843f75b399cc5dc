"""A time limit that every long loop consults."""

from collections.abc import Iterable, Iterator
from math import inf
from time import perf_counter
from typing import TypeVar

Item = TypeVar("Item")


class OutOfTime(Exception):
    pass


class TooLarge(OutOfTime):
    """The search would take more memory than we allow it, however long it had."""


class Clock:
    def __init__(self, limit: float = inf) -> None:
        self.limit = limit
        self.start = perf_counter()

    @property
    def elapsed(self) -> float:
        return perf_counter() - self.start

    @property
    def left(self) -> float:
        return self.limit - self.elapsed

    def check(self) -> None:
        if perf_counter() - self.start > self.limit:
            raise OutOfTime

    def during(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, with a look at the clock before each."""
        for item in items:
            self.check()
            yield item
