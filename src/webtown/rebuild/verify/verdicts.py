"""How a candidate did in one case, and in all of them."""

import math
from dataclasses import dataclass, field

from webtown.kit.web.templating import counted
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.readings import Value
from webtown.rebuild.cases.visual import PICTURED, Likeness


def ssim_in_figures(ssim: float) -> str:
    """Rounded down, so that one under the pass mark never looks as if it were at it."""
    return f"{math.floor(round(ssim * 1e4, 6)) / 1e4:.4f}"


@dataclass(frozen=True)
class Failure:
    """The first thing that went wrong. Cases are reported together by their `cause`."""

    cause: str
    step: int | None = None  # counted from 1
    expected: Value = None
    found: Value = None


@dataclass(frozen=True)
class Shrunk:
    """Some of a walk's operations, which are enough for it to fail as it did."""

    walk: Case
    failure: Failure


@dataclass(frozen=True)
class Verdict:
    case: Case
    failure: Failure | None  # of behaviour; the checkpoints are apart
    checkpoints: list[Likeness]
    seconds: float = 0
    attempts: int = 1
    images: dict[str, str] = field(default_factory=dict)  # paths in the output folder
    # Likewise, for each checkpoint that was reached, by the index of its step.
    checkpoint_images: dict[int, dict[str, str]] = field(default_factory=dict)
    shrunk: Shrunk | None = None

    @property
    def works(self) -> bool:
        return self.failure is None

    @property
    def looks_right(self) -> bool:
        return all(checkpoint.passes for checkpoint in self.checkpoints)

    @property
    def passed(self) -> bool:
        return self.works and self.looks_right

    @property
    def passed_without_gate(self) -> bool:
        return self.works and all(checkpoint.passes_ssim for checkpoint in self.checkpoints)

    @property
    def pictured(self) -> int:
        """How many of its checkpoints show a picture in place of text."""
        return sum((each.objection or "").startswith(PICTURED) for each in self.checkpoints)

    @property
    def first_fault(self) -> Failure | None:
        if self.failure:
            return self.failure
        for step, likeness in zip(self.case.checkpoints, self.checkpoints, strict=True):
            if not likeness.passes:
                objection = likeness.objection or "no objection"
                found = f"SSIM {ssim_in_figures(likeness.ssim)}; {objection}"
                gate = (likeness.objection or "").partition(":")[0]
                cause = gate if likeness.passes_ssim or gate == PICTURED else "SSIM under 0.99"
                return Failure(f"visual: {cause}", step + 1, "SSIM of 0.99 and no objection", found)
        return None


@dataclass(frozen=True)
class Outcome:
    verdicts: list[Verdict]
    seconds: float
    # Why the candidate could take no case, or why the run is invalid.
    reason: str | None = None
    valid: bool = True
    browser: str = ""

    @property
    def flags(self) -> list[str]:
        """Signs that the candidate imitates the pages without being them."""
        count = sum(verdict.pictured for verdict in self.verdicts)
        return [f"{PICTURED}, at {counted(count, 'checkpoint')}"] if count else []

    @property
    def reward(self) -> float:
        return sum(verdict.passed for verdict in self.verdicts) / max(1, len(self.verdicts))
