"""Jobs on a Dask cluster, with results in the order of the input.

Dask gives a lost worker's jobs to another, so the results are those of a run on one machine.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from typing import Any, TypeVar

from gridpress.model.clock import Clock
from gridpress.model.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

AHEAD = 8  # jobs queued for each of the cluster's threads
CONNECTING = 10.0  # seconds
DESERTED = 120.0  # seconds for which a cluster may have no workers


def on_cluster(
    work: Callable[[Item], Result], items: Iterable[Item], address: str
) -> Generator[Result, None, None]:
    """`items` may be endless. Closing the generator withdraws the jobs that have not begun."""
    client = _connect(address)
    from distributed import KilledWorker

    waiting: deque[Any] = deque()
    threads = 0
    try:
        for number, item in enumerate(items):
            if number % (AHEAD * max(threads, 1)) == 0:  # workers come and go
                threads = sum(client.nthreads().values())
            waiting.append(client.submit(work, item, pure=False, priority=-number))
            while len(waiting) >= AHEAD * max(threads, 1):
                yield _result(client, waiting.popleft(), address)
        while waiting:
            yield _result(client, waiting.popleft(), address)
    except KilledWorker:
        raise InputError("one job ended every worker that took it up", address) from None
    except (OSError, CancelledError):
        raise InputError("the connection to the Dask scheduler was lost", address) from None
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'gridpress[dask]'") from None
    try:
        return Client(address, timeout=CONNECTING, set_as_default=False)
    except OSError:
        raise InputError("no Dask scheduler answers at this address", address) from None
    except (ValueError, TypeError):
        cause = "this is not a scheduler's address; write it like tcp://HOST:8786"
        raise InputError(cause, address) from None


def _result(client: Any, future: Any, address: str) -> Any:
    deserted = Clock(DESERTED)
    while True:
        try:
            return future.result(timeout=1)
        except TimeoutError:
            if client.status != "running":
                raise CancelledError from None
            if client.nthreads():
                deserted = Clock(DESERTED)
            elif deserted.left < 0:
                cause = f"the cluster has had no workers for {DESERTED:g} s"
                raise InputError(cause, address) from None
