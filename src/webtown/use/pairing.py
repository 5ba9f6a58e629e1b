"""Decide which new row answers which `added` checks, in the way that earns most."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from webtown.use.assignment import best_assignment
from webtown.use.check_base import Slot
from webtown.use.history import Change, History
from webtown.use.row_checks import Added

Wanted = tuple[Added, float]  # a check, and what meeting it earns
_UNITS = 10**9  # in a weight of 1. Whole numbers make ties exact.


def pair_new_rows(
    wanted: Sequence[Wanted], history: History, reserved: Collection[tuple[str, int]] = ()
) -> dict[Slot, Change]:
    """A row serves one slot at most. One that serves none is a change that nobody asked for.

    `reserved` has the table and id of rows that are known to be no mistake. Such a row takes a
    slot only if it is wholly right for it.
    """
    tables: dict[str, dict[Slot, list[Wanted]]] = defaultdict(lambda: defaultdict(list))
    for check, weight in wanted:
        tables[check.table][check.subject].append((check, weight))
    new = [change for change in history.changes if change.before is None]
    pairs: dict[Slot, Change] = {}
    for table, slots in tables.items():
        rows = [change for change in new if change.table == table]
        its_reserved = {row.id for row in rows if (table, row.id) in reserved}
        pairs |= _pair_in_table(slots, rows, history, its_reserved)
    return pairs


def wholly_right(wanted: Sequence[Wanted], history: History) -> dict[Slot, set[int]]:
    """For each slot, the ids of the rows that meet all of its checks."""
    found: dict[Slot, set[int]] = {}
    for check, _ in wanted:
        matching = set(history.matching_rows(check.table, check.where))
        found[check.subject] = found.get(check.subject, matching) & matching
    return found


def _pair_in_table(
    slots: dict[Slot, list[Wanted]], rows: list[Change], history: History, reserved: set[int]
) -> dict[Slot, Change]:
    earned: dict[int, Counter[int]] = {row.id: Counter() for row in rows}
    for index, checks in enumerate(slots.values()):
        matching = [history.matching_rows(check.table, check.where) for check, _ in checks]
        barred = reserved - reserved.intersection(*matching)
        for (_, weight), row_ids in zip(checks, matching, strict=True):
            units = max(round(weight * _UNITS), 1)  # success needs the weightless goals too
            for row_id in (row_ids.keys() & earned.keys()) - barred:
                earned[row_id][index] += units
    chosen = best_assignment(_with_ties_broken(list(earned.values()), len(slots)))

    # A row that is wholly wrong still shows what was found in place of the right one.
    taken = set(chosen.values())
    wrong = [n for n, row in enumerate(rows) if n not in taken and row.id not in reserved]
    empty = [index for index in range(len(slots)) if index not in chosen]
    chosen.update(zip(empty, wrong, strict=False))
    return {slot: rows[chosen[index]] for index, slot in enumerate(slots) if index in chosen}


def _with_ties_broken(earned: list[Counter[int]], slots: int) -> list[dict[int, int]]:
    """Of pairings that earn the same, prefer the earliest rows, and give them the first slots.

    The three aims become the digits of one large number, with the earnings in the highest place.
    """
    rows = len(earned)
    per_row = slots**rows
    per_unit = per_row * 2**rows
    values = []
    for row, by_slot in enumerate(earned):
        lateness, per_slot = per_row * 2**row, slots ** (rows - 1 - row)
        values.append(
            {slot: units * per_unit - lateness - slot * per_slot for slot, units in by_slot.items()}
        )
    return values
