"""Put mutants to the written cases, and those that they miss to the walks."""

import os
import re
import shutil
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import asdict, dataclass, fields, replace
from itertools import islice, takewhile
from pathlib import Path

from webtown.audit.findings import Finding
from webtown.audit.mutants.drawing import Mutant, drawn
from webtown.audit.mutants.replay import words_in
from webtown.audit.mutants.suspects import CrashError, Suspect, Suspects
from webtown.audit.scope import Scope
from webtown.audit.trials import Mark, Trials, Write, mark_of
from webtown.base.temporary import private_folder
from webtown.base.workers import default_workers, share_out
from webtown.kit.variants.edition import options_in
from webtown.rebuild.candidate.build import build
from webtown.rebuild.cases.batch import InvalidRunError
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.traces import Traces
from webtown.sandbox.limits import Limits
from webtown.sandbox.log import Log

COUNT = 60
LEAST_CAUGHT = 0.95
_MOST_TRIED, _MOST_WALKS_TRIED = 24, 8  # of a mutant's suspects
_SAMPLE = 3  # mutants, and cases of each
_WIDEST, _CASES_FOR_A_SHARE = 2, 40


@dataclass(frozen=True)
class MutantResult:
    suspects: int = 0
    likely: int = 0
    tried: int = 0
    lost: str = ""  # the digest of the first case that it lost
    cause: str = ""
    is_pointed_at: bool = False
    crashes: bool = False
    needed_a_walk: bool = False


class MutantProbe:
    def __init__(self, scope: Scope, trials: Trials, cases: Sequence[Case], traces: Traces) -> None:
        self._scope = scope
        self._trials = trials
        self._cases = [case for case in cases if not case.is_walk]
        self._walks = [case for case in cases if case.is_walk]
        self._traces = traces
        self._names = {case.digest: case.id for case in cases}

    async def run(self) -> Finding:
        async with self._drawing() as mutants:
            results = await self._results_of(mutants)
            finding = self._finding(results)
            widest = sorted(results, key=lambda mutant: -results[mutant].likely)[:_WIDEST]
            shares = [await self._share_lost(each) for each in widest if results[each].lost]
        finding.details["widest"] = max(shares, key=lambda each: each["share"], default=None)
        return finding

    @asynccontextmanager
    async def sample(self) -> AsyncIterator[list[tuple[str, Write, list[Case]]]]:
        """The first few that a case might catch, each with the likeliest cases."""
        found: list[tuple[str, Write, list[Case]]] = []
        async with self._drawing() as mutants:
            for mutant in takewhile(lambda _: len(found) < _SAMPLE, mutants):
                with self._mutated(mutant) as tree, suppress(CrashError):
                    if suspects := (await self._suspects.of(mutant, tree))[:_SAMPLE]:
                        cases = [suspect.case for suspect in suspects]
                        found.append((f"the mutant {mutant.id}", self._writer(mutant), cases))
            yield found

    @asynccontextmanager
    async def _drawing(self) -> AsyncIterator[list[Mutant]]:
        scope = self._scope
        with private_folder() as folder:
            self._original = await self._built(folder)
            self._suspects = Suspects(scope, self._cases, self._traces, folder)
            (folder / "walks").mkdir()
            self._walk_suspects = Suspects(scope, self._walks, self._traces, folder / "walks")
            try:
                choices = await self._suspects.learn(self._original)
                if self._walks:
                    await self._walk_suspects.learn(self._original)
            except CrashError as error:
                raise InvalidRunError(f"the site itself fails with no browser: {error}") from error
            package = scope.kit_site.application_path.partition(":")[0].split(".")[:-1]
            application = self._original.joinpath("lib", *package)
            mutants = drawn(self._original, application, choices, scope.seed)
            yield [each for each in mutants if not self._is_another_variants(each)]

    def _is_another_variants(self, mutant: Mutant) -> bool:
        """It is in the styles of an arrangement that this variant does not have."""
        application = self._scope.kit_site.application
        every = options_in(application.folder)["arrangement"]
        own = application.edition(self._scope.variant).classes.split()
        others = {f"{part}-{way}" for part, ways in every.items() for way in ways} - {*own}
        return bool(others & {*re.findall(r"\.([\w-]+)", mutant.edit.selector)})

    async def _built(self, folder: Path) -> Path:
        (folder / "source").mkdir()
        self._scope.subject.package(folder / "source")
        sandbox, log = self._scope.settings.sandbox, Log(folder / "build.log", 1)
        await build(folder / "source", folder / "original", sandbox, Limits(), log)
        return folder / "original"

    async def _results_of(self, mutants: list[Mutant]) -> dict[Mutant, MutantResult]:
        """One that crashes would be caught too easily, so the next in line takes its place."""
        scope, results = self._scope, dict[Mutant, MutantResult]()
        wanted = min(scope.limit or COUNT, COUNT)

        async def work(waiting: Iterator[Mutant]) -> None:
            for mutant in waiting:
                if not (result := await self._result_of(mutant)).crashes:
                    results[mutant] = result
                scope.progress("mutants", len(results), wanted)

        line = iter(mutants)
        while batch := list(islice(line, wanted - len(results))):
            await share_out(batch, scope.settings.workers or default_workers(), work)
        return {mutant: results[mutant] for mutant in mutants if mutant in results}

    async def _result_of(self, mutant: Mutant) -> MutantResult:
        """A catch stands for as long as its case does. A survivor is tried again on new cases."""
        journal, key = self._scope.journal, (*self._scope.key, mutant.id, self._scope.exhaustive)
        among = sorted(self._names)
        known = journal.get(*key, among) or journal.get(*key)
        if known and known["lost"] in ("", *self._names):
            names = [each.name for each in fields(MutantResult)]  # an older journal has more
            return MutantResult(**{name: known[name] for name in names if name in known})
        with self._mutated(mutant) as tree:
            try:
                result = await self._try(mutant, tree, await self._suspects.of(mutant, tree))
                if self._walks and not result.lost:
                    result = await self._try_walks(mutant, tree, result)
            except CrashError:
                result = MutantResult(crashes=True)
        journal.put(asdict(result), *key, *([] if result.lost or result.crashes else [among]))
        return result

    async def _try_walks(self, mutant: Mutant, tree: Path, missed: MutantResult) -> MutantResult:
        suspects = await self._walk_suspects.of(mutant, tree)
        likeliest = suspects if self._scope.exhaustive else suspects[:_MOST_WALKS_TRIED]
        result = await self._try(mutant, tree, likeliest)
        return replace(
            result,
            suspects=missed.suspects + len(suspects),
            likely=missed.likely,
            tried=missed.tried + result.tried,
            needed_a_walk=bool(result.lost),
        )

    async def _try(self, mutant: Mutant, tree: Path, suspects: list[Suspect]) -> MutantResult:
        result = MutantResult(len(suspects), sum(each.is_likely for each in suspects))
        # A change of layout or logo is in every reply, so no word says which case shows it.
        first = len(suspects) if self._scope.exhaustive else _MOST_TRIED
        suspects = suspects[:first] + [each for each in suspects[first:] if each.case.checkpoints]
        cases = [each.case for each in suspects]
        if not cases:
            return result
        outcome = await self._trials.judge(tree, cases, lambda verdict: not verdict.passed)
        if outcome.reason:
            raise CrashError(outcome.reason)
        last, result = outcome.verdicts[-1], replace(result, tried=len(outcome.verdicts))
        if last.passed:
            return result
        mark = mark_of(last)
        pointed = _points_at(mark, mutant, suspects[result.tried - 1])
        return replace(result, lost=last.case.digest, cause=str(mark), is_pointed_at=pointed)

    async def _share_lost(self, mutant: Mutant) -> dict[str, str | float]:
        cases = self._scope.at_most(self._cases, _CASES_FOR_A_SHARE)
        marks = await self._trials.marks(f"the mutant {mutant.id}", self._writer(mutant), cases)
        share = sum(not mark.passed for mark in marks.values()) / len(marks)
        return {"mutant": mutant.id, "what": mutant.what, "share": share, "cases": len(marks)}

    def _writer(self, mutant: Mutant) -> Write:
        async def write(to: Path) -> None:
            shutil.copytree(self._original, to, copy_function=os.link, dirs_exist_ok=True)
            mutant.apply(to)

        return write

    @contextmanager
    def _mutated(self, mutant: Mutant) -> Iterator[Path]:
        with private_folder() as folder:
            shutil.copytree(self._original, folder / "tree", copy_function=os.link)
            mutant.apply(folder / "tree")
            yield folder / "tree"

    def _finding(self, results: dict[Mutant, MutantResult]) -> Finding:
        unseen = self._scope.reasons.unseen
        caught = [mutant for mutant, result in results.items() if result.lost]
        excused = [mutant for mutant in results if mutant not in caught and mutant.id in unseen]
        survivors = [mutant for mutant in results if mutant not in caught + excused]
        by_cases = [mutant for mutant in caught if not results[mutant].needed_a_walk]
        traceable = [mutant for mutant in caught if mutant.kind != "script"]
        obscure = [mutant for mutant in traceable if not results[mutant].is_pointed_at]
        shares = [len(each) / max(1, len(results)) for each in (by_cases, caught)]
        finding = Finding("mutants", f"{LEAST_CAUGHT:.0%} caught, and pointed at", len(results))
        finding.got = (
            f"{len(by_cases)} caught by written cases ({shares[0]:.0%}),"
            f" {len(caught)} with walks ({shares[1]:.0%}),"
            f" {len(traceable) - len(obscure)} of {len(traceable)} pointed at,"
            f" {len(excused)} unseen by users, {len(survivors)} survive"
        )
        # A mutant may survive a sample of the cases for no fault of theirs.
        is_whole = len(self._cases) == len(self._scope.subject.written_cases)
        if is_whole and len(survivors) > (1 - LEAST_CAUGHT) * (len(results) - len(excused)):
            finding.faults += [f"{each.id}: no case catches that {each.what}" for each in survivors]
        if is_whole and len(obscure) > (1 - LEAST_CAUGHT) * len(traceable):
            finding.faults += [
                f"{m.id}: {m.what}, but the cause is {results[m].cause}" for m in obscure
            ]
        rows = [
            {
                "id": m.id,
                "kind": m.kind,
                "what": m.what,
                **asdict(result),
                "unseen": unseen.get(m.id),
            }
            | {"lost": self._names.get(result.lost)}
            for m, result in results.items()
        ]
        finding.details = {"mutants": rows, "by_written_cases": shares[0], "with_walks": shares[1]}
        return finding


def _points_at(mark: Mark, mutant: Mutant, suspect: Suspect) -> bool:
    """It quotes a word that the mutant changed, or names the mail or the look that it did."""
    if mutant.kind == "script":  # no reply says which words it changed
        return False
    if mutant.path.suffix == ".txt" and "mail" in mark.cause:
        return True
    said = f"{mark.cause} {mark.expected} {mark.found}".replace("\\n", " ")
    if suspect.words.intersection(words_in(said)):
        return True
    return mark.cause.startswith("visual:") and (mutant.kind != "python" or not suspect.is_likely)
