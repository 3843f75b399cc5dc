"""A time limit that every long loop consults."""

from math import inf
from time import perf_counter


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
