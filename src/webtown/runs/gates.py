"""The conditions on which a run fails a CI job."""

from dataclasses import dataclass
from pathlib import Path

from webtown.kit.errors import UserError
from webtown.runs.comparison import Comparison, compare, read_contender


@dataclass(frozen=True)
class Gates:
    fail_under: float | None = None
    baseline: str | None = None  # a folder

    @classmethod
    def checked(cls, benchmark: str, fail_under: float | None, baseline: Path | None) -> "Gates":
        """A baseline that cannot serve is refused before the run, not after it."""
        if baseline and read_contender(baseline).settings["benchmark"] != benchmark:
            raise UserError(f"The baseline {baseline} is not a run of the {benchmark} benchmark.")
        return cls(fail_under, str(baseline.resolve()) if baseline else None)

    def against_baseline(self, folder: Path) -> Comparison | None:
        if self.baseline is None:
            return None
        return compare(read_contender(Path(self.baseline)), read_contender(folder))

    def objections(self, score: float, comparison: Comparison | None) -> list[str]:
        found = []
        if self.fail_under is not None and score < self.fail_under - 1e-9:
            found.append(f"The mean score {score:.4f} is under {self.fail_under:g}.")
        if comparison and comparison.is_significant and comparison.score.mean < 0:
            found.append(f"The mean score fell by {-comparison.score.mean:.3f} from the baseline.")
        return found
