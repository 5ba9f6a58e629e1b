"""What must hold on the reference after every operation."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

from webtown.kit import Row, World
from webtown.sites.magazine.app.rules import TRIAL, rules_of
from webtown.sites.magazine.app.subscriptions import due_day, end_of_grace


def _runs_out(world: World, payment: Row) -> tuple[date, date]:
    """The earliest and the latest day, since it may have been made in the days of grace."""
    limits, day = rules_of(world.variant), date.fromisoformat(payment["day"])
    late = timedelta(days=limits.grace_days - 1)
    return limits.end_of(payment["plan"], day - late), limits.end_of(payment["plan"], day)


def plans_are_paid_for(start: World, now: World) -> Iterator[str]:
    for held in now.all("subscriptions"):
        last = now.all("payments", user_id=held["user_id"])[-1]
        earliest, latest = _runs_out(now, last)
        if last["plan"] != held["plan"] or not earliest <= due_day(held) <= latest:
            yield "a plan is not what its last payment bought"
        ends = end_of_grace(now, held) if held["status"] == "overdue" else due_day(held)
        if ends <= now.today:
            yield "a plan has neither renewed nor ended"


def nobody_pays_twice(start: World, now: World) -> Iterator[str]:
    for user in now.all("users"):
        for earlier, later in pairwise(now.all("payments", user_id=user["id"])):
            if date.fromisoformat(later["day"]) < _runs_out(now, earlier)[0]:
                yield "two payments cover the same days"
            if later["plan"] == TRIAL:
                yield "a member who had paid before got a trial"


def limits_hold(start: World, now: World) -> Iterator[str]:
    limits, member_ids = rules_of(now.variant), {str(user["id"]) for user in now.all("users")}
    for (reader, _), count in Counter((r["reader"], r["month"]) for r in now.all("_reads")).items():
        if count > (limits.free_for_members if reader in member_ids else limits.free_for_visitors):
            yield "a reader has had too many free stories"
    for given in now.all("applause"):
        (story,) = now.rows("SELECT user_id FROM bylined WHERE id = ?", given["story_id"])
        if given["claps"] > limits.most_claps or story["user_id"] == given["user_id"]:
            yield "a member has applauded too often, or their own story"


LAWS = (plans_are_paid_for, nobody_pays_twice, limits_hold)
