"""One process for work that must be stoppable. A solver cannot be interrupted, only ended."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any, TypeVar

from gridpress.jobs.workers import follow_parent
from gridpress.model.errors import InputError

Result = TypeVar("Result")

_ENDED = "the worker process was ended, perhaps for lack of memory"
_STARTING = Lock()


class Worker:
    """It starts at the first call, and takes one call at a time. Any thread may `stop` it.

    It imports the modules in `preload` ahead of need. With `nice`, it gives way to other processes.
    """

    def __init__(self, preload: Sequence[str] = (), nice: bool = False) -> None:
        self._preload, self._nice = list(preload), nice
        self._process: BaseProcess | None = None
        self._stopped = False

    @property
    def alive(self) -> bool:
        return not self._stopped and (self._process is None or self._process.is_alive())

    def call(
        self, function: Callable[..., Result], *args: Any, **callbacks: Callable[..., object]
    ) -> Result:
        """Returns or raises what the function does. It can call the `callbacks`, which run here."""
        if self._process is None:
            self._start()
        try:
            if self._stopped:  # as it started
                raise EOFError
            self._pipe.send((function, args, list(callbacks)))
            kind, value = self._pipe.recv()
            while kind == "callback":
                callbacks[value[0]](*value[1])
                kind, value = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise InputError(_ENDED) from None
        except BaseException:  # its answer would be taken for the next call's
            self.stop()
            raise
        if kind == "error":
            raise value
        result: Result = value
        return result

    def stop(self) -> None:
        self._stopped = True
        if self._process and self._process.is_alive():
            self._process.kill()

    def _start(self) -> None:
        # A plain fork would copy the caller's sockets, and the locks that its threads hold.
        if sys.platform == "win32":
            context = multiprocessing.get_context("spawn")
        else:
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(self._preload)
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._preload, self._nice))
        with _STARTING, theirs:
            _deaf_to_ctrl_c(process.start)
        self._process = process


def _deaf_to_ctrl_c(start: Callable[[], None]) -> None:
    """A new process inherits the mask, so Ctrl-C cannot reach it amid its imports."""
    if sys.platform == "win32":
        start()
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # which would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, preload: Sequence[str], nice: bool) -> None:
    follow_parent()
    if nice and sys.platform != "win32":
        os.nice(5)
    for name in preload:
        import_module(name)
    with suppress(EOFError, OSError):  # the caller has gone
        while True:
            _answer(pipe, pipe.recv())


def _answer(pipe: Connection, call: tuple[Callable[..., Any], tuple[Any, ...], list[str]]) -> None:
    def relay(name: str) -> Callable[..., None]:
        return lambda *values: pipe.send(("callback", (name, values)))

    function, args, names = call
    try:
        pipe.send(("result", function(*args, **{name: relay(name) for name in names})))
    except Exception as error:
        pipe.send(("error", _portable(error)))


def _portable(error: Exception) -> Exception:
    """Not every exception can be put together again from its pickle."""
    import pickle

    trace = "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        known = isinstance(error, InputError)
        copy = InputError(str(error)) if known else RuntimeError(repr(error))
    copy.add_note(f"In the worker:\n{trace}")
    return copy
