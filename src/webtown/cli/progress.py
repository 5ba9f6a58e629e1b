"""Show how far long work has come: a bar on a terminal, and plain lines anywhere else."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from webtown.cli.output import erase_progress, harmless

_BAR_WIDTH = 24
_SECONDS_BETWEEN_LINES = 10


class Show(Protocol):
    def __call__(self, stage: str, done: int, total: int, note: str = "") -> None: ...


@contextmanager
def showing_progress() -> Iterator[Show]:
    """It writes to stderr."""
    if not sys.stderr.isatty():
        yield _PlainLines()
        return
    try:
        yield _Bar()
    finally:
        erase_progress()


class _Bar:
    def __init__(self) -> None:
        self._clock = _Clock()

    def __call__(self, stage: str, done: int, total: int, note: str = "") -> None:
        note = ", ".join(filter(None, (note, self._clock.time_left(stage, done, total))))
        erase_progress()
        if done < total:
            filled = "#" * (_BAR_WIDTH * done // total)
            line = f"{stage} [{filled:-<{_BAR_WIDTH}}] {done}/{total} {note}"
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            print(harmless(line, one_line=True)[: columns - 1], end="", file=sys.stderr, flush=True)


class _Clock:
    """The pace is that of this process, so what an earlier one did does not count."""

    def __init__(self) -> None:
        self._stage, self._began, self._done_before = "", 0.0, 0

    def time_left(self, stage: str, done: int, total: int) -> str:
        from webtown.runs.wording import time_in_words

        if stage != self._stage or done < self._done_before:
            self._stage, self._began, self._done_before = stage, time.monotonic(), done
        if not self._done_before < done < total:
            return ""
        pace = (time.monotonic() - self._began) / (done - self._done_before)
        return f"{time_in_words(pace * (total - done))} left"


class _PlainLines:
    def __init__(self) -> None:
        self._stage, self._shown_at, self._clock = "", 0.0, _Clock()

    def __call__(self, stage: str, done: int, total: int, note: str = "") -> None:
        left, now = self._clock.time_left(stage, done, total), time.monotonic()
        if stage != self._stage or now > self._shown_at + _SECONDS_BETWEEN_LINES:
            self._stage, self._shown_at = stage, now
            count = f"{stage}: {done} of {total}" if total > 1 else stage
            print(", ".join(filter(None, (count, note, left))), file=sys.stderr, flush=True)
