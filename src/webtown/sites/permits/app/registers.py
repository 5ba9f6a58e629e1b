"""Look up parcels, make reference numbers, and tell what is still free."""

import re
from datetime import date

from webtown.kit import Row, World
from webtown.sites.permits.app import rules


def parcel_numbered(world: World, text: str) -> Row | None:
    """With or without its hyphens."""
    digits = re.sub(r"[ -]", "", text)
    return world.find("parcels", number=f"{digits[:3]}-{digits[3:6]}-{digits[6:]}")


def new_number(world: World, table: str, column: str, prefix: str, year: int) -> str:
    dice = world.dice(table)
    return world.unused(
        table, column, lambda: f"{prefix}-{year % 100}-{dice.between(10_000, 99_999)}"
    )


def free_times(world: World, desk: str, day: date) -> list[str]:
    taken = {
        each["time"] for each in world.all("appointments", desk=desk, day=day, status="Booked")
    }
    return [time for time in rules.TIMES if time not in taken]


def free_windows(world: World) -> list[tuple[date, str]]:
    most = rules.rules_of(world.variant).inspections_a_window
    every = ((day, window) for day in rules.working_days(world.today) for window in rules.WINDOWS)
    return [(d, w) for d, w in every if len(world.all("inspections", day=d, window=w)) < most]


def next_stage(world: World, permit: Row) -> str:
    """The inspection that it can ask for now, if any. They are passed in order, one at a time."""
    results = [
        (row["stage"], row["result"]) for row in world.all("inspections", permit=permit["number"])
    ]
    is_waiting = any(result == "Scheduled" for _, result in results)
    if permit["kind"] != "building" or permit["status"] != rules.ISSUED or is_waiting:
        return ""
    return next((stage for stage in rules.STAGES if (stage, "Passed") not in results), "")
