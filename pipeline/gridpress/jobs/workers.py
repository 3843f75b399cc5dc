"""Many small jobs on all cores or on a cluster, with results in the order of the input."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from gridpress.model.errors import InputError
from gridpress.model.notices import advised

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many are done, and of how many."""

AHEAD = 32  # batches queued for each worker, so that one slow job seldom idles the rest
MOST_ON_WINDOWS = 61  # workers: it cannot wait on more processes at once


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def workers(jobs: int | None) -> int:
    wanted = jobs or cores()
    return min(wanted, MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def in_order(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    batch: int = 1,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """`items` may be endless. Closing the generator, as Ctrl-C does, stops the workers at once."""
    items = iter(items)
    if scheduler is not None:
        from gridpress.jobs.cluster import on_cluster

        batches = iter(lambda: list(islice(items, batch)), [])
        with closing(on_cluster(partial(_each, work), batches, scheduler)) as results:
            yield from chain.from_iterable(results)
        return

    first = list(islice(items, workers(jobs)))
    items = chain(first, items)
    if len(first) < 2:
        yield from map(work, items)
        return

    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import active_children

    strangers = set(active_children())
    pool = ProcessPoolExecutor(len(first), initializer=follow_parent)
    waiting: deque[Future[list[Result]]] = deque()
    try:
        while some := list(islice(items, batch)):
            waiting.append(pool.submit(_each, work, some))
            if len(waiting) >= AHEAD * len(first):
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BaseException as error:
        for worker in set(active_children()) - strangers:
            worker.terminate()
        if isinstance(error, BrokenExecutor):
            cause = advised(
                "a worker process was ended, perhaps for lack of memory", "try fewer --jobs"
            )
            raise InputError(cause) from error
        raise
    finally:
        pool.shutdown()


def _each(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [work(item) for item in items]


def follow_parent() -> None:
    """Ctrl-C is for the parent to handle. If that is killed outright, no worker is left behind."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
