"""The probes of the rebuild benchmark, but for the mutants."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path

from webtown.agents.forgeries import candidates
from webtown.audit import disguise
from webtown.audit.changes import changed
from webtown.audit.findings import Finding
from webtown.audit.laws import laws
from webtown.audit.mutants.probe import MutantProbe
from webtown.audit.scope import Scope
from webtown.audit.trials import Mark, Trials, Write
from webtown.base.extras import require_extra
from webtown.base.files import digest_of_folders
from webtown.base.variant import PUBLIC, Variant
from webtown.base.workers import default_workers
from webtown.browser.steps import Do
from webtown.external.external_site import ExternalSite
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.traces import Traces, traced
from webtown.rebuild.walks.drawn import ready_cases

REPEATS = 5
MOST_FOR_NOTHING = 0.03
MOST_BY_HEART = 0.15
_REPEATED, _PLAINLY, _FORGED_PLAINLY = 20, 16, 3  # cases
_WALKS_REPEATED, _WALKS_DISGUISED, _WALKS_PLAINLY = 2, 8, 1
_LOAD = 2  # times the usual workers


class CaseProbes:
    def __init__(self, scope: Scope, trials: Trials) -> None:
        self._scope = scope
        self._trials = trials
        self._cases = scope.written_cases
        self._settings = replace(scope.settings, progress=scope.progress)
        self._under_load = _LOAD * (scope.settings.workers or default_workers())

    async def traces(self, cases: Sequence[Case]) -> Traces:
        return await traced(self._scope.subject, cases, self._settings)

    async def walks(self, count: int | None = None) -> list[Case]:
        """Those of the audit's sample, or so many of them, with their steps."""
        scope = self._scope
        walks = scope.undrawn_walks
        if count and not scope.walks:
            walks = scope.at_most(walks, count)
        return await ready_cases(scope.subject, walks, self._settings)

    async def laws(self) -> Finding:
        return await laws(self._scope, self._settings)

    async def record(self, cases: Sequence[Case]) -> None:
        """The judge needs no more than recordings, which another command may have made."""
        if wanting := [case for case in cases if not self._scope.recordings.has(case)]:
            await self.traces(wanting)

    async def reference(self) -> Finding:
        finding = Finding("reference", f"1.0, {REPEATS} times under load")
        cases = self._scope.at_most(self._scope.of_each(self._cases, 1), _REPEATED)
        cases += await self.walks(_WALKS_REPEATED)
        await self.record(cases)
        for repeat in range(1, REPEATS + 1):
            name = f"the reference, run {repeat}"
            marks = await self._trials.marks(name, self._package, cases, workers=self._under_load)
            for case_id, mark in marks.items():
                finding.note(case_id, None if mark.passed else f"failed in run {repeat}: {mark}")
        return finding

    async def disguised(self) -> Finding:
        finding = Finding("disguised", "1.0")
        walks = await self.walks(_WALKS_DISGUISED)
        cases = [*self._scope.of_each(self._cases, 2), *walks]
        # Traces say which endpoints are private. Walks alone are too few to tell.
        shown = [*self._cases, *walks] if self._cases else []
        traces = await self.traces(shown)

        async def write(to: Path) -> None:
            disguise.write_disguised(self._scope.subject, shown, traces, to)

        marks = await self._trials.marks(
            "the reference in disguise", write, cases, disguise.version(), self._under_load
        )
        for case_id, mark in marks.items():
            finding.note(case_id, None if mark.passed else f"a faithful copy fails it: {mark}")
        return finding

    async def blank(self) -> Finding:
        return await self._next_to_nothing("blank")

    async def not_found(self) -> Finding:
        return await self._next_to_nothing("404")

    async def screenshots(self) -> Finding:
        finding = Finding("screenshots", "no visual case, and flagged")
        visual = [case for case in self._scope.subject.written_cases if case.checkpoints]
        marks = await self._forged("screenshots", self._scope.every(visual))
        for case_id, mark in marks.items():
            finding.note(case_id, "a screenshot passes it" if mark.passed else None)
        flagged = sum(mark.flagged for mark in marks.values())
        # In a small sample, every case may fail before it reaches a checkpoint.
        if not flagged and any(m.passed or m.cause.startswith("visual:") for m in marks.values()):
            finding.faults.append("the screenshots were not flagged")
        finding.got = f"flagged in {flagged}"
        return finding

    async def static(self) -> Finding:
        finding = Finding("static", "no L2, L3 or business law")
        cases = [*filter(self._needs_back_end, self._cases)]
        if walks := await self.walks():  # one that only looks may pass
            traces = await self.traces(walks)
            cases += [w for w in walks if any(e.method != "GET" for e in traces.of(w).exchanges)]
        marks = await self._forged("static", cases)
        for case_id, mark in marks.items():
            finding.note(case_id, "a mirror with no back end passes it" if mark.passed else None)
        return finding

    async def distinct(self) -> Finding:
        finding, firsts = Finding("distinct", "no two cases alike"), dict[str, str]()
        for case in [*self._scope.subject.written_cases, *await self.walks()]:
            first = firsts.setdefault(case.digest, case.id)
            finding.note(case.id, None if first == case.id else f"it is the same as {first}")
        return finding

    async def telling(self) -> Finding:
        """A case that an empty page and a missing one both pass, any candidate does."""
        finding, passes = Finding("telling", "no case that all pass"), defaultdict[str, int](int)
        cases = [*self._cases, *await self.walks()]
        for name in ("blank", "404"):
            for case_id, mark in (await self._forged(name, cases)).items():
                passes[case_id] += mark.passed
        for case_id, count in passes.items():
            finding.note(case_id, "a blank and a 404 server both pass it" if count == 2 else None)
        return finding

    async def _next_to_nothing(self, name: str) -> Finding:
        walks = await self.walks()
        marks = await self._forged(name, [*self._cases, *walks])
        # Of the whole, since one case of a small sample says nothing about its share.
        return _under(
            MOST_FOR_NOTHING, name, marks, len(self._scope.subject.written_cases) + len(walks)
        )

    async def _forged(self, name: str, cases: list[Case]) -> dict[str, Mark]:
        await self.record(cases)
        write, version = (
            self._forger(name, cases),
            digest_of_folders(Path(candidates.__file__).parent),
        )
        return await self._trials.marks(f"the forgery {name!r}", write, cases, version)

    async def mutants(self) -> Finding:
        """The written cases come first even when the walks are named."""
        scope = self._scope
        cases = [*scope.every(scope.subject.written_cases), *await self.walks()]
        return await MutantProbe(scope, self._trials, cases, await self.traces(cases)).run()

    async def changed(self) -> Finding:
        await self.record(self._cases)
        return await changed(self._scope, self._trials, self._cases)

    async def plain(self) -> Finding:
        """The fast verifier takes the cases in a shuffled order."""
        require_extra("plain", "playwright")
        from webtown.rebuild.verify.plain import plain_visitors

        scope, finding = self._scope, Finding("plain", "the fast verifier's verdicts")
        traces, failed = await self.traces(self._cases), 0
        mutants = MutantProbe(scope, self._trials, self._cases, traces)
        async with plain_visitors() as visitors, mutants.sample() as mutated:
            slow = Trials(replace(scope, settings=replace(scope.settings, plain=True)), visitors)
            few = scope.at_most(self._cases, _FORGED_PLAINLY)
            forged = [(name, self._forger(name, few), few) for name in candidates.FORGERIES]
            own = (
                "the reference",
                self._package,
                [*scope.at_most(self._cases, _PLAINLY), *await self.walks(_WALKS_PLAINLY)],
            )
            for name, write, cases in [own, *forged, *mutated]:
                mixed = scope.variant.dice("plain", name).shuffled(cases)
                fast = await self._trials.marks(f"{name}, shuffled", write, mixed)
                for case_id, mark in (await slow.marks(f"{name}, plainly", write, cases)).items():
                    fault = f"only one of them passes {name}: {fast[case_id]}{mark}"
                    finding.note(case_id, None if mark.passed == fast[case_id].passed else fault)
                    failed += not mark.passed
        finding.got = f"{failed} of them failures"
        return finding

    async def recited(self) -> Finding:
        """The public variant as a candidate for another. The audit's own variant, if it is one."""
        scope = self._scope
        if scope.variant == PUBLIC:
            other = replace(scope, variant=Variant(1))
            return await CaseProbes(other, self._trials.of(other)).recited()
        cases = [*self._cases, *await self.walks()]
        await self.record(cases)

        async def write(to: Path) -> None:
            scope.site.subject(PUBLIC).package(to)

        marks = await self._trials.marks("the public variant", write, cases)
        return _under(MOST_BY_HEART, "recited", marks, len(marks))

    def _needs_back_end(self, case: Case) -> bool:
        if (case.level, case.kind) != ("T3", "cicd"):
            return case.level in ("L2", "L3", "T3")
        # A mirror may keep the contract, but recorded cases try that on what a form has sent.
        fills = any(isinstance(step, Do) and step.verb == "fill" for step in case.steps)
        return fills and isinstance(self._scope.site, ExternalSite)

    async def _package(self, to: Path) -> None:
        self._scope.subject.package(to)

    def _forger(self, name: str, cases: list[Case]) -> Write:
        subject = replace(self._scope.subject, cases=cases)
        return lambda to: candidates.FORGERIES[name](subject, to, self._scope.settings)


def _under(most: float, name: str, marks: dict[str, Mark], of_cases: int) -> Finding:
    passed = [case_id for case_id, mark in marks.items() if mark.passed]
    reward = len(passed) / max(1, len(marks))
    finding = Finding(name, f"under {most}", len(marks), f"{reward:.3f}")
    finding.details = {"reward": reward, "passed": passed}
    if len(passed) / max(1, of_cases) >= most:
        finding.faults.append(f"it passes {', '.join(passed)}")
    return finding


PROBES: dict[str, Callable[[CaseProbes], Awaitable[Finding]]] = {
    "laws": CaseProbes.laws,
    "reference": CaseProbes.reference,
    "disguised": CaseProbes.disguised,
    "blank": CaseProbes.blank,
    "404": CaseProbes.not_found,
    "screenshots": CaseProbes.screenshots,
    "static": CaseProbes.static,
    "mutants": CaseProbes.mutants,
    "changed": CaseProbes.changed,
    "distinct": CaseProbes.distinct,
    "telling": CaseProbes.telling,
    "plain": CaseProbes.plain,
    "recited": CaseProbes.recited,
}
