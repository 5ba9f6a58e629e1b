"""What a benchmark gives, and the gauges that several read."""

from contextlib import suppress
from dataclasses import dataclass, field

import psutil


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    made_of: dict[str, float] = field(default_factory=dict)

    @property
    def is_met(self) -> bool | None:
        if self.at_least is not None:
            return self.value >= self.at_least
        return None if self.at_most is None else self.value <= self.at_most

    def __str__(self) -> str:
        bound = f"≥ {self.at_least}" if self.at_most is None else f"≤ {self.at_most}"
        target = "" if self.is_met is None else f"{bound} {'met' if self.is_met else 'MISSED'}"
        parts = ", ".join(f"{name} {value:.4g}" for name, value in self.made_of.items())
        return f"{self.name:62}{self.value:9.2f} {self.unit:4}{target:14}{parts}"


def ratio(name: str, above: tuple[str, float], below: tuple[str, float], **bound: float) -> Figure:
    return Figure(name, above[1] / below[1], "×", made_of=dict([above, below]), **bound)


def core_seconds() -> float:
    """Of the whole machine, since a sandbox's processes are nobody's children. Keep it idle."""
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + times.irq + times.softirq


def memory_mb() -> int:
    """Of this process and its browsers, with shared pages counted once (PSS)."""
    total = 0
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total >> 20
