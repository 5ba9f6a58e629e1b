"""Share an episode's changes out among its goals: which way each took, and what is left over."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, product

from webtown.use.check_base import BaseCheck, Evidence, Slot
from webtown.use.goals import Rubric
from webtown.use.history import Change, History
from webtown.use.pairing import pair_new_rows, wholly_right
from webtown.use.row_checks import Added, Changed, RowCheck, Total

Picks = tuple[int, ...]  # for each goal, the index of one of its ways
# Where goals could be met in several ways at once, this many combinations are tried in full.
_MAX_COMBINATIONS = 64


@dataclass(frozen=True)
class Account:
    """How the goals stand if each is taken in one of its ways."""

    picks: Picks
    ways: list[BaseCheck]
    evidence: Evidence
    unasked: list[str]  # each change that nobody asked for
    losses: list[str]  # each mistake that cannot be undone


@dataclass(frozen=True)
class _Way:
    check: BaseCheck
    row_checks: list[RowCheck]
    subjects: set[Hashable]


class Accountant:
    """Follows one episode."""

    def __init__(self, rubric: Rubric, history: History) -> None:
        self._rubric, self._history = rubric, history
        self._ways = [[_way(check) for check in goal.ways()] for goal in rubric.goals]
        # What a goal asks for in some of its ways, less what any goal asks for in all of them.
        subjects = [[way.subjects for way in ways] for ways in self._ways]
        needed = {subject for each in subjects for subject in set.intersection(*each)}
        self._optional = [set.union(*each) - needed for each in subjects]
        checks = (check for ways in self._ways for way in ways for check in way.row_checks)
        self._tables_with_slots = {check.table for check in checks if isinstance(check, Added)}
        self._possible: list[list[int]] = [[] for _ in self._ways]
        self.account = self._account_for((0,) * len(self._ways))

    def update(self, *, rows_changed: bool) -> None:
        """Find the best account again, after new events."""
        alone = Evidence(self._history)
        possible = [
            [n for n, way in enumerate(ways) if all(c.is_met(alone) for c in way.check.leaves())]
            for ways in self._ways
        ]
        is_news = rows_changed or possible != self._possible
        self._possible = possible
        if is_news:
            self.account = self._account_for(self.account.picks)
        account = self.account
        taken = zip(possible, account.ways, strict=True)
        # The number of possible ways of each goal that has some, and yet is not met.
        unmet = [len(ways) for ways, way in taken if ways and not way.is_met(account.evidence)]
        has_flaws = unmet or account.evidence.surplus or account.losses
        # Where two ways differ only in their order, any event can decide between them.
        if (is_news and has_flaws) or max(unmet, default=0) > 1:
            self._choose_ways()

    def _choose_ways(self) -> None:
        """Try the likely combinations, then other ways one goal at a time, until none is better."""
        tried, best = {self.account.picks}, self._rank(self.account)
        candidates = chain(self._likely_picks(), self._neighbors())
        while (picks := next((each for each in candidates if each not in tried), None)) is not None:
            tried.add(picks)
            account = self._account_for(picks)
            if (rank := self._rank(account)) > best:
                self.account, best = account, rank
                candidates = chain(candidates, self._neighbors())

    def _likely_picks(self) -> Iterator[Picks]:
        """For each goal: the ways that could be met, or else those that the agent has begun."""
        alone, options = Evidence(self._history), []
        for index, ways in enumerate(self._ways):
            begun = (n for n, w in enumerate(ways) if any(c.changes(alone) for c in w.row_checks))
            options.append(self._possible[index] or list(begun) or [self.account.picks[index]])
        return islice(product(*options), _MAX_COMBINATIONS)

    def _neighbors(self) -> Iterator[Picks]:
        """The best picks so far, with another way for one goal."""
        for index, ways in enumerate(self._ways):
            for other in range(len(ways)):
                picks = self.account.picks
                yield (*picks[:index], other, *picks[index + 1 :])

    def _rank(self, account: Account) -> tuple[float, ...]:
        taken = zip(self._rubric.goals, account.ways, strict=True)
        weights = [goal.weight for goal, way in taken if way.is_met(account.evidence)]
        return -len(account.losses), sum(sorted(weights)), len(weights), -len(account.unasked)

    def _account_for(self, picks: Picks) -> Account:
        """A right row is never taken for a wrong one elsewhere, if that would end the episode."""
        account = self._account(picks, reserve_all=False)
        if account.losses and not (other := self._account(picks, reserve_all=True)).losses:
            return other
        return account

    def _account(self, picks: Picks, *, reserve_all: bool) -> Account:
        ways = [each[pick] for each, pick in zip(self._ways, picks, strict=True)]
        asking = self._checks_that_ask(ways)
        evidence = self._paired(picks, asking, reserve_all=reserve_all)
        evidence = replace(evidence, surplus=list(self._surplus(asking, evidence)))
        unasked = [each for each in evidence.surplus if not self._may_change(each[0])]
        final = self._rubric.irreversible
        losses = [f"{what}, which cannot be undone" for row, what in unasked if row.table in final]
        for goal, way in zip(self._rubric.goals, ways, strict=True):
            if any(c.table in final and c.is_wrong_for_good(evidence) for c in way.row_checks):
                losses.append(f"missed {goal.name!r} in a way that cannot be undone")
        checks = [way.check for way in ways]
        return Account(picks, checks, evidence, [what for _, what in unasked], losses)

    def _checks_that_ask(self, ways: Sequence[_Way]) -> list[RowCheck]:
        """Those whose changes count as asked for."""
        # Two goals that offer the same choice must agree on it, or doing both would be free.
        passed_over: set[Hashable] = set()
        for optional, way in zip(self._optional, ways, strict=True):
            passed_over |= optional - way.subjects
        checks = (check for way in ways for check in way.row_checks)
        return [c for c in checks if c.subject not in passed_over and not self._only_limits(c)]

    def _only_limits(self, check: RowCheck) -> bool:
        """A budget for the rows that other checks ask for does not excuse more of them."""
        is_a_budget = isinstance(check, Total) and check.is_a_budget
        return is_a_budget and check.table in self._tables_with_slots

    def _paired(self, picks: Picks, asking: Sequence[RowCheck], *, reserve_all: bool) -> Evidence:
        wanted, guarded = [], set[Slot]()
        for index, (goal, pick) in enumerate(zip(self._rubric.goals, picks, strict=True)):
            checks = [c for c in self._ways[index][pick].row_checks if isinstance(c, Added)]
            # A goal that cannot be met must not take a row from one that can.
            weight = goal.weight if pick in self._possible[index] else 0
            wanted += [(check, weight / len(checks)) for check in checks]
            # One row of a group earns little, and would be lost to a slot that it half fits.
            if reserve_all or not isinstance(goal.check, Added):
                guarded.update(check.subject for check in checks)
        right = wholly_right(wanted, self._history)
        reserved = {(table, row_id) for table, name in guarded for row_id in right[table, name]}
        for total in (check for check in asking if isinstance(check, Total)):
            reserved |= {(row.table, row.id) for row in total.changes(Evidence(self._history))}
        return Evidence(self._history, pair_new_rows(wanted, self._history, reserved))

    def _surplus(
        self, asking: Sequence[RowCheck], evidence: Evidence
    ) -> Iterator[tuple[Change, str]]:
        checks_of = defaultdict(list)
        for check in asking:
            for change in check.changes(evidence):
                checks_of[change.table, change.id].append(check)
        for change in self._history.changes:
            checks = checks_of[change.table, change.id]
            if change.columns:
                asked = {name for c in checks if isinstance(c, Changed) for name in c.where}
                extra = [name for name in change.columns if name not in asked]
                extra = [n for n in extra if f"{change.table}.{n}" not in self._rubric.may_change]
                if extra:
                    yield change, f"changed {', '.join(extra)} in {change}"
            elif checks:
                continue
            elif change.after is None:
                yield change, f"removed {change}"
            elif change.table in self._tables_with_slots:
                yield change, f"added the extra {change}"
            else:
                yield change, f"added {change}"

    def _may_change(self, change: Change) -> bool:
        allowed = self._rubric.may_change
        return change.table in allowed or (change.before is None and f"+{change.table}" in allowed)


def _way(check: BaseCheck) -> _Way:
    row_checks = [leaf for leaf in check.leaves() if isinstance(leaf, RowCheck)]
    return _Way(check, row_checks, {each.subject for each in row_checks})
