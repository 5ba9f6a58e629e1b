"""What an agent is made for, and the ways in which something other than the agent can end it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from webtown.catalog.dataset import DatasetItem
from webtown.use.agent import ModelCall

# Told the number of the step, and calls that were made for it.
LogCalls = Callable[[int, Sequence[ModelCall]], None]


@dataclass(frozen=True)
class Attempt:
    item: DatasetItem
    repeat: int
    folder: Path
    log_calls: LogCalls
    hidden: Sequence[Path] = ()  # what holds answers, and must stay out of a program's sight


class OutOfBudgetError(Exception):
    """The attempt has spent what it may, and keeps what it has earned."""


class OutageError(Exception):
    """The model's provider kept failing, so the attempt gets no score."""


class HaltError(Exception):
    """No attempt can go on until the user acts. Its arguments are the cause and the way out."""
