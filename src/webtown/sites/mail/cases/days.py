"""What happens as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    ReadUrl,
    Restart,
    case,
    entries_of,
    goto,
    read,
)
from webtown.kit import World, members
from webtown.sites.mail import flows
from webtown.sites.mail.app.content import data
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.cases.scenes import PAGE, REQUEST, ROWS, THREAD
from webtown.sites.mail.flows import OPEN_DEMO, auth_flows

families = CaseFamilies()
_ADA, _KITES = "ada@example.com", flows.open_conversation("Kites")


def _wait(days: int) -> Restart:
    return Restart(later=timedelta(days=days))


@families.add("bins-empty", "L3")
def bins_empty(world: World) -> Iterator[Case]:
    """Later the member is a new actor, so that it does not matter whether a sign-in has lasted."""
    signing_in, days_kept = auth_flows.sign_in(members(world)[0]), rules_of(world.variant).days_kept
    again: list[CaseStep] = [Actor("later"), *signing_in]
    for folder, tool in (("trash", "Delete"), ("spam", "Report spam")):
        days, listed = days_kept[folder], goto(f"/folder/{folder}")
        binned = [*signing_in, *flows.send(_ADA, "Kites", "Windy."), *_KITES, flows.tool(tool)]
        last_day: list[CaseStep] = [listed, ROWS, flows.open_listed("Kites"), THREAD]
        yield case(*binned, _wait(days - 1), *again, *last_day, _wait(1), listed, PAGE)
        rescued = [listed, flows.tick("Kites"), flows.tool("Move to inbox")]
        once_more = [*_KITES, flows.tool(tool)]
        yield case(*binned, _wait(2), *rescued, *once_more, _wait(days - 1), *again, *last_day)
        yield case(*binned, *rescued, _wait(days), *again, *_KITES, THREAD)


@families.add("away-over-days", "L3")
def away_over_days(world: World) -> Iterator[Case]:
    (one, two), days = members(world), rules_of(world.variant).away_days
    reader: list[CaseStep] = [Actor("reader"), *auth_flows.sign_in(two)]
    writer: list[CaseStep] = [Actor("writer"), *auth_flows.sign_in(one)]

    def writes(subject: str) -> list[CaseStep]:
        sending = flows.send(two.email, subject, "Windy.")
        return [Actor("writer"), goto("/"), *sending, *flows.open_conversation(subject), THREAD]

    away: list[CaseStep] = [*reader, *flows.set_away("Gone sailing."), *writer, *writes("Kites")]
    yield case(*away, _wait(days - 1), *writes("Gliders"), _wait(1), *writes("Balloons"))
    until = f"{world.today + timedelta(days=2):%m/%d/%Y}"
    is_on: list[CaseStep] = [
        Actor("reader"),
        goto("/settings/away"),
        read("checked", "checkbox", "Reply auto"),
    ]
    for later in (2, 3):
        away = [*reader, *flows.set_away("Gone sailing.", until), *writer]
        yield case(*away, _wait(later), *writes("Kites"), *is_on, PAGE)


@families.add("demo-closes", "L3")
def demo_closes(world: World) -> Iterator[Case]:
    days, sent = rules_of(world.variant).demo_days, goto("/folder/sent")
    used = [*OPEN_DEMO, *flows.send(_ADA, "Kites", "Windy.")]
    yield case(*used, _wait(days - 1), sent, PAGE, _wait(1), sent, ReadUrl(), TOAST)
    yield case(*used, _wait(days), *OPEN_DEMO, sent, PAGE)


@families.add("support-answers", "L3")
def support_answers(world: World) -> Iterator[Case]:
    hours = rules_of(world.variant).reply_hours
    early, due = (Restart(later=timedelta(hours=each)) for each in (hours - 1, 1))
    looking = goto("/support/request"), REQUEST
    for topic in data("product")["topics"][:2]:
        asked = flows.ask_support("Ada Byrne", _ADA, topic, "Please look into this for me.")
        yield case(goto("/"), *asked, early, *looking, due, *looking)


@families.add("a-year-on", "L3")
def a_year_on(world: World) -> Iterator[Case]:
    signing_in, sent = auth_flows.sign_in(members(world)[0]), goto("/folder/sent")
    wrote = [*signing_in, *flows.send(_ADA, "Kites", "Windy.")]
    yield case(*wrote, _wait(364), *signing_in, sent, ROWS, _wait(1), sent, ROWS)
    services = goto("/status"), entries_of("Services")
    yield case(_wait(30), *services, _wait(700), *services, *OPEN_DEMO, PAGE)
