"""The calls that agents say they made to models, and what those came to."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from webtown.base.files import Json
from webtown.base.secret_text import without_secrets
from webtown.use.agent import ModelCall

_LOG, _ABANDONED = "model-calls.jsonl", "model-calls.abandoned-{}.jsonl"


@dataclass(frozen=True)
class Usage:
    cost: float | None  # None if that of any call is not known
    model_calls: int
    input_tokens: int
    output_tokens: int


def log_calls(attempt: Path, step: int, calls: Sequence[ModelCall]) -> None:
    """At once, since they are paid for whether or not the episode ends."""
    if calls:
        with (attempt / _LOG).open("a", encoding="utf-8") as log:
            log.writelines(
                without_secrets(json.dumps({"step": step, **asdict(call)})) + "\n" for call in calls
            )


def abandon_calls(attempt: Path) -> None:
    """Those of a try that crashed or was cut off count for the run, but not for its result."""
    if (attempt / _LOG).exists():
        earlier = len(list(attempt.glob(_ABANDONED.format("*"))))
        (attempt / _LOG).rename(attempt / _ABANDONED.format(earlier + 1))


def usage_in(attempt: Path) -> Usage:
    return usage_of(calls_in(attempt))


def abandoned_usage_in(run: Path) -> Usage:
    return usage_of(_calls(run.glob(f"attempts/*/{_ABANDONED.format('*')}")))


def calls_in(attempt: Path) -> list[Json]:
    """Without their requests and replies."""
    return _calls(attempt.glob(_LOG))


def spent_in(run: Path) -> float:
    """On every call of known cost, whatever became of its attempt."""
    return float(
        sum(call["cost"] or 0 for call in _calls(run.glob("attempts/*/model-calls*.jsonl")))
    )


def _calls(logs: Iterable[Path]) -> list[Json]:
    calls = []
    for line in (line for log in logs for line in log.read_bytes().splitlines()):
        with suppress(ValueError):  # the run was killed in this line
            calls.append(json.loads(line) | {"request": None, "reply": None})
    return calls


def usage_of(calls: Sequence[Json]) -> Usage:
    costs = [call["cost"] for call in calls]
    return Usage(
        cost=None if None in costs else round(sum(costs), 8),
        model_calls=len(calls),
        input_tokens=sum(call["input_tokens"] for call in calls),
        output_tokens=sum(call["output_tokens"] for call in calls),
    )
