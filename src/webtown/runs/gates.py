"""The conditions on which a run fails a CI job."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.versions import version_differences
from webtown.catalog.lookup import AnySite, versions_of
from webtown.catalog.task_ids import without_variant
from webtown.kit.web.templating import counted
from webtown.runs.comparison import Comparison, Contender, compare, read_contender

_HOW_TO_MEND = {
    "task": "Both runs need 6 or more tasks on which the baseline scored; or use --fail-under.",
    "case": "Both runs need 6 or more families of cases in which the baseline passed some, and"
    " its repeats must not differ widely; or use --fail-under.",
}


@dataclass(frozen=True)
class Gates:
    fail_under: float | None = None
    baseline: str | None = None  # a folder

    @classmethod
    def checked(cls, benchmark: str, fail_under: float | None, baseline: Path | None) -> "Gates":
        """A gate that cannot serve is refused before the run, not after it."""
        if fail_under is not None and not fail_under > 0:
            cause = f"--fail-under {fail_under:g} could never fail: no score is under it."
            raise UserError(cause, "Give a number above 0, or leave it out.")
        gates = cls(fail_under, str(baseline.resolve()) if baseline else None)
        if earlier := gates._earlier:
            if earlier.settings["benchmark"] != benchmark:
                cause = f"The baseline {baseline} is not a run of the {benchmark} benchmark."
                raise UserError(cause)
            _require_power(earlier, earlier.ids)
        return gates

    @cached_property
    def _earlier(self) -> Contender | None:
        return read_contender(Path(self.baseline), is_baseline=True) if self.baseline else None

    def check_selection(self, ids: Collection[str], sites: Iterable[AnySite]) -> None:
        """Refuse a baseline that is no fair test for a run of these tasks, or cases."""
        if self._earlier:
            _require_power(self._earlier, set(ids))
            _require_same_versions(self._earlier, versions_of(sites))

    def against_baseline(self, folder: Path) -> Comparison | None:
        if not (earlier := self._earlier):
            return None
        if folder.resolve() == earlier.path:
            raise UserError("--baseline could never fail: it is the run itself.", "Name another.")
        now = read_contender(folder)
        _require_power(earlier, now.ids, now)
        _require_same_versions(earlier, now.settings)
        return compare(earlier, now)

    def objections(self, score: float, comparison: Comparison | None) -> list[str]:
        found = []
        if self.fail_under is not None and score < self.fail_under - 1e-9:
            found.append(f"The mean score {score:.4f} is under {self.fail_under:g}.")
        if comparison and comparison.is_significant and comparison.score.mean < 0:
            found.append(f"The mean score fell by {-comparison.score.mean:.3f} from the baseline.")
        return found


def _require_same_versions(baseline: Contender, run: Json) -> None:
    """A hash changes with any comment, so the comparison only warns of one that differs."""
    declared = {name: each for name, each in run["sites"].items() if isinstance(each, int)}
    if changes := version_differences(baseline.settings, run | {"sites": declared}):
        cause = f"The baseline {baseline.path} is not like this run: {'; '.join(changes)}."
        raise UserError(cause, "Make the baseline again, or use `webtown compare`, which warns.")


def _require_power(baseline: Contender, ids: set[str], run: Contender | None = None) -> None:
    """Put the worst run that there could be to the gate's own test."""
    if not baseline.ids & ids:  # as `compare` matches the runs of two variants
        baseline, ids = baseline.renamed(without_variant), {*map(without_variant, ids)}
    shared = baseline.only(ids)
    zeros = [trial._replace(value=0) for trial in shared.scores]
    # Until the run is known, it has one rebuild of a site, which is the easier to fail.
    rewards = {
        site: [0.0] * (len(each) if run else 1) for site, each in (run or baseline).rewards.items()
    }
    worst = replace(shared, scores=zeros, successes=zeros, rewards=rewards)
    if not (zeros and compare(shared, worst).is_significant):
        count = counted(len({trial.task for trial in zeros}), baseline.unit)
        cause = (
            f"--baseline could never fail: on the {count} shared with {baseline.path},"
            " even a score of 0 would be within noise."
        )
        raise UserError(cause, _HOW_TO_MEND[baseline.unit])
