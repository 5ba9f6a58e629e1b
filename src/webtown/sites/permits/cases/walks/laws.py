"""What must hold after every operation."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from webtown.kit import World, share
from webtown.sites.permits.app import rules


def fees_add_up(start: World, now: World) -> Iterator[str]:
    """Each permit has paid for its filing and for each further year, less its refund."""
    limits = rules.rules_of(now.variant)
    for permit in now.all("permits"):
        kind, answers = permit["kind"], permit["answers"]
        due = sum(rules.fees(limits, kind, answers).values())
        if permit["expires"] and kind in ("parking", "business"):
            term = date.fromisoformat(permit["expires"]) - date.fromisoformat(permit["filed"])
            renewal = sum(rules.fees(limits, kind, answers | {"passes": 0}).values())
            due += (term.days // 365 - 1) * renewal
        was_withdrawn = start.find("permits", id=permit["id"], status=rules.WITHDRAWN)
        if permit["status"] == rules.WITHDRAWN and not was_withdrawn:
            due -= share(due, limits.refund_percent)
        if permit["paid"] != due:
            yield f"{permit['number']} has paid {permit['paid']} cents of {due}"


def nothing_is_overbooked(start: World, now: World) -> Iterator[str]:
    pending = now.all("inspections", result="Scheduled")
    booked = now.all("appointments", status="Booked")
    a_window = rules.rules_of(now.variant).inspections_a_window
    for most, claims in [
        (a_window, [f"{each['day']} {each['window']}" for each in pending]),
        (1, [each["permit"] for each in pending if each["permit"]]),
        (1, [f"{each['desk']} on {each['day']} at {each['time']}" for each in booked]),
    ]:
        yield from (
            f"{what} is booked {n} times" for what, n in Counter(claims).items() if n > most
        )


def nothing_is_overdue(start: World, now: World) -> Iterator[str]:
    today = str(now.today)
    for permit in now.all("permits", status=rules.ISSUED):
        if permit["expires"] < today:
            yield f"{permit['number']} is in force after {permit['expires']}"
    for inspection in now.all("inspections", result="Scheduled"):
        if inspection["permit"] and inspection["day"] < today:
            yield f"the inspection of {inspection['permit']} on {inspection['day']} has no result"
