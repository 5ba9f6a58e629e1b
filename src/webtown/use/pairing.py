"""Decide which new row answers which goals, in the way that earns most."""

from collections.abc import Sequence

from webtown.use.checks import Added
from webtown.use.goals import Goal
from webtown.use.history import Change

Slot = tuple[str, str]  # a table, and the `row` that checks on it name


def pair_new_rows(goals: Sequence[Goal], changes: Sequence[Change]) -> dict[Slot, Change]:
    """A row serves one slot at most. One that serves none is a change that nobody asked for."""
    slots: dict[Slot, list[tuple[Added, float]]] = {}
    for goal in goals:
        if isinstance(check := goal.check, Added):
            slots.setdefault((check.table, check.row), []).append((check, goal.weight))
    new = [change for change in changes if change.before is None]

    # For each set of slots, the best way to fill them with the rows so far.
    best: dict[frozenset[Slot], tuple[float, dict[Slot, Change]]] = {frozenset(): (0, {})}
    for change in new:
        earned = {
            slot: sum(weight for check, weight in checks if check.judge_row(change).met)
            for slot, checks in slots.items()
            if slot[0] == change.table
        }
        for filled, (total, pairs) in list(best.items()):
            for slot in (slot for slot in earned if earned[slot] and slot not in filled):
                if total + earned[slot] > best.get(filled | {slot}, (0, {}))[0]:
                    best[filled | {slot}] = total + earned[slot], {**pairs, slot: change}
    _, pairs = max(best.values(), key=lambda way: way[0])

    # A row that is wholly wrong still shows what was found in place of the right one.
    for change in (change for change in new if change not in pairs.values()):
        if empty := [slot for slot in slots if slot[0] == change.table and slot not in pairs]:
            pairs[empty[0]] = change
    return pairs
