"""Change or remove one occurrence of an event, those that follow, or all."""

from datetime import date

from webtown.kit import Row, World
from webtown.sites.calendar.app.series import first_day, next_day, shifted
from webtown.sites.calendar.app.times import DAY

SCOPES = ("one", "following", "all")


def take_out(world: World, event: Row, day: date, scope: str) -> None:
    """A series with nothing left of it goes too."""
    if event["repeat"] and scope != "all":
        cut = (
            {"skipped": sorted([*event["skipped"], str(day)])}
            if scope == "one"
            else {"until": str(day - DAY)}
        )
        if next_day(event | cut, first_day(event)):
            world.update("events", event["id"], **cut)
            return
    world.delete("events", event["id"])


def rewrite(world: World, event: Row, day: date, scope: str, new: Row) -> int:
    """Returns the id of the event that has the new values, which may be split off the series."""
    moved = first_day(new) - day
    if event["repeat"] and new["repeat"]:
        if new["weekdays"] == event["weekdays"]:
            new["weekdays"] = "".join(
                sorted(str((int(n) + moved.days) % 7) for n in new["weekdays"])
            )
        new["skipped"] = [str(date.fromisoformat(each) + moved) for each in event["skipped"]]
        if scope == "all":
            new |= shifted(new, first_day(event) + moved)
    if not event["repeat"] or scope == "all":
        world.update("events", event["id"], **new)
        return int(event["id"])
    split = world.insert("events", **new)
    for guest in world.all("guests", event_id=event["id"]):
        world.insert("guests", **guest | {"id": None, "event_id": split})
    take_out(world, event, day, scope)
    return split
