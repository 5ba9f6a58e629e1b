"""What an agent is made for, and the ways in which something other than the agent can end it."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from webtown.base.variant import PHRASE_VARIABLE
from webtown.catalog.dataset import DatasetItem
from webtown.sandbox.spellings import spellings_of
from webtown.use.agent import ModelCall

# Told the number of the step, and calls that were made for it.
LogCalls = Callable[[int, Sequence[ModelCall]], None]
_SHORTEST_SECRET = 8
_SECRET_NAME = f"KEY|TOKEN|SECRET|PASSWORD|^{PHRASE_VARIABLE}$"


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


def secrets_in_environment() -> list[str]:
    """Longest first, since one may contain another."""
    names = (name for name in os.environ if re.search(_SECRET_NAME, name.upper()))
    values = (os.environ[name].strip() for name in names)
    return sorted((value for value in values if len(value) >= _SHORTEST_SECRET), key=len)[::-1]


def without_secrets(text: str) -> str:
    for secret in spellings_of(*secrets_in_environment()):
        text = text.replace(secret, "[hidden]")
    return text
