"""Threads that run kernels, and that stop promptly on an interrupt."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from threading import current_thread, main_thread
from typing import Self, TypeVar

import numpy as np
from tqdm import tqdm

from hivewalk.arguments import whole_number
from hivewalk.locations import usable_cores

Job = TypeVar("Job")
Result = TypeVar("Result")
progress_bar = partial(tqdm, leave=False, delay=0.5)  # only for work that takes a while, and only while it lasts


class SearchStopped(KeyboardInterrupt):
    """An interrupt ended a search that had no result to give."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return ["Stopped: half a search is no result. Run this cell again."]


@contextmanager
def stoppable() -> Iterator[None]:
    """Inside, a notebook's Stop button gives a sentence and no traceback. It is still a KeyboardInterrupt."""
    try:
        yield
    except KeyboardInterrupt:
        raise SearchStopped from None


class Workers:
    """Results come back in the order of the jobs, so they do not depend on the number of threads.

    Inside the `with` block an interrupt raises nothing, wherever it lands. It only sets `stop`, which kernels watch.
    """

    def __init__(self, cores: int | None) -> None:
        self._pool = ThreadPoolExecutor(usable_cores() if cores is None else whole_number("cores", cores, 1))
        self.stop = np.zeros(1, np.int64)

    def __enter__(self) -> Self:
        term_interrupts = signal.getsignal(signal.SIGTERM) is signal.default_int_handler  # as our command sets it
        stops = [signal.SIGINT, signal.SIGTERM] if term_interrupts else [signal.SIGINT]
        ours = [one for one in stops if callable(signal.getsignal(one)) and current_thread() is main_thread()]
        self._handlers = {number: signal.signal(number, lambda *_: self.stop.fill(1)) for number in ours}
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error:
            self.stop.fill(1)
        self._pool.shutdown(cancel_futures=True)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    @property
    def interrupted(self) -> bool:
        return bool(self.stop[0])

    def run(self, work: Callable[[Job], Result], jobs: Iterable[Job], bar: tqdm | None = None) -> list[Result]:
        """After an interrupt, only the results of the first job and of others that had begun, cut short."""
        futures = [self._pool.submit(work, job) for job in jobs]
        for future in futures:
            while not self.interrupted and not wait([future], timeout=0.1).done:
                pass  # signals are handled between waits
            if self.interrupted:
                futures = futures[:1] + [other for other in futures[:0:-1] if not other.cancel()][::-1]
                break
            if bar is not None:
                bar.update()
        return [future.result() for future in futures]
