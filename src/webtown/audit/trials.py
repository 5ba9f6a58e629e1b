"""Put a candidate of the audit's own making to the real judge."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from webtown.audit.scope import Scope
from webtown.base.temporary import private_folder
from webtown.rebuild.cases.batch import InvalidRunError
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.readings import from_first_difference
from webtown.rebuild.cases.visitors import Visitors
from webtown.rebuild.verify.judge import Judge
from webtown.rebuild.verify.verdicts import Outcome, Verdict

Write = Callable[[Path], Awaitable[None]]  # puts a candidate into an empty folder
_LONGEST_KEPT = 5000


@dataclass(frozen=True)
class Mark:
    """As much of a verdict as the journal keeps."""

    passed: bool
    cause: str
    expected: str  # both from where they differ, or both empty
    found: str
    flagged: bool

    def __str__(self) -> str:
        """As much as a summary prints."""
        values = f"; expected {self.expected:.140}, found {self.found:.140}"
        return self.cause[:200] + (values if self.expected else "")


def mark_of(verdict: Verdict) -> Mark:
    fault = verdict.first_fault
    has_values = fault and fault.expected != fault.found
    pair = from_first_difference(fault.expected, fault.found) if fault and has_values else ("", "")
    expected, found = (value[:_LONGEST_KEPT] for value in pair)
    cause = fault.cause if fault else ""
    return Mark(verdict.passed, cause, expected, found, bool(verdict.pictured))


class Trials:
    """The cases must have been recorded."""

    def __init__(self, scope: Scope, visitors: Visitors) -> None:
        self._scope = scope
        self._visitors = visitors

    def of(self, scope: Scope) -> "Trials":
        return Trials(scope, self._visitors)

    async def marks(
        self,
        name: str,
        write: Write,
        cases: Sequence[Case],
        version: object = None,
        workers: int | None = None,
    ) -> dict[str, Mark]:
        """By case id. The candidate is written only if a mark is wanting."""
        scope, key = self._scope, (*self._scope.key, name, version)
        wanting = [case for case in cases if scope.journal.get(*key, case.digest) is None]

        def keep(verdict: Verdict) -> bool:
            scope.journal.put(asdict(mark_of(verdict)), *key, verdict.case.digest)
            return False

        if wanting:
            with private_folder() as source:
                await write(source)
                await self.judge(source, wanting, keep, name, workers or scope.settings.workers)
        return {case.id: Mark(**scope.journal.get(*key, case.digest)) for case in cases}

    async def judge(
        self,
        source: Path,
        cases: Sequence[Case],
        has_seen_enough: Callable[[Verdict], bool],
        stage: str | None = None,
        workers: int | None = 1,
    ) -> Outcome:
        scope = self._scope

        def progress(doing: str, done: int, total: int) -> None:
            if stage and doing == "Verifying":
                scope.progress(stage, done, total)

        settings = replace(
            scope.settings.for_subject(scope.subject), workers=workers, progress=progress
        )
        with private_folder() as out:
            judge = Judge(
                scope.subject.hostname,
                settings,
                self._visitors,
                scope.recordings,
                out,
                keeps_images=False,
                has_seen_enough=has_seen_enough,
            )
            outcome = await judge.judge(cases, source, out / "tree")
        if outcome.reason and stage:  # a candidate that cannot start would prove nothing
            raise InvalidRunError(f"{stage}: {outcome.reason}")
        return outcome
