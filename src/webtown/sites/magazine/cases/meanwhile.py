"""Pages that were left open while something changed, and the way back from the wall."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    CaseStep,
    ReadMail,
    Restart,
    Target,
    case,
    click,
    close_tab,
    fill,
    goto,
    new_tab,
    read,
)
from webtown.kit import GOOD_CARDS, World, draw_person
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import LETTERS, REASONS, rules_of
from webtown.sites.magazine.cases.scenes import (
    ACCESS,
    BILLING,
    FREE,
    OWN,
    PAYMENTS,
    PLAN,
    RESPONSES,
    SUBSCRIBER,
    at,
    features,
    inside,
)

families = CaseFamilies()
_DESK, _PAY = goto("/desk"), flows.pay("Ada Reed", GOOD_CARDS[0])


def _in_another_tab(*steps: CaseStep) -> list[CaseStep]:
    return [new_tab(), *steps, close_tab()]


def _code_to(email: str) -> ReadMail:
    return ReadMail(email, capture="code", pattern=r"\b(\d{6})\b")


@families.add("stale-desk", "L3")
def stale_desk(world: World) -> Iterator[Case]:
    title = world.all("stories", writer_id=FREE, status="draft")[0]["title"]
    row = flows.OWN_STORIES.find("listitem").with_text(title)
    edit, delete = click(row.find("link", "Edit")), click(row.find("button", "Delete"))
    there, mine = inside(world, FREE, _DESK), fill("Headline", "My own version")
    retitled, put_out = [edit, fill("Headline", "A newer one"), flows.SAVE], [edit, flows.PUBLISH]
    for meanwhile in (retitled, put_out, [delete]):
        stale = [*there, edit, mine, *_in_another_tab(_DESK, *meanwhile), flows.SAVE]
        looking = _in_another_tab(_DESK, OWN)
        yield case(*stale, ERRORS, read("value", "textbox", "Headline"), *looking)
        if meanwhile is not put_out:
            yield case(*stale, flows.SAVE, TOAST, _DESK, OWN)
    for meanwhile in (put_out, [delete]):
        yield case(*there, *_in_another_tab(_DESK, *meanwhile), delete, TOAST, OWN)


@families.add("stale-pages", "L3")
def stale_pages(world: World) -> Iterator[Case]:
    story, delete = at(features(world)[0]), click("button", "Delete")
    said = [*inside(world, FREE, story), *flows.respond("A word of my own")]
    yield case(*said, *_in_another_tab(story, delete), delete, TOAST, RESPONSES)
    checkout, night = inside(world, FREE, goto("/subscribe/monthly")), timedelta(days=1)
    yield case(*checkout, Restart(later=night), *_PAY, ERRORS, _PAY[-1], PLAN, PAYMENTS)
    yield case(
        *checkout, *_in_another_tab(goto("/subscribe/annual"), *_PAY), *_PAY, TOAST, PAYMENTS
    )
    trial = [*inside(world, FREE, goto("/subscribe/trial")), *_PAY]
    last_day = Restart(later=timedelta(days=rules_of(world.variant).trial_days - 1))
    opening, *confirming = flows.cancel(REASONS[0])
    yield case(
        *trial,
        last_day,
        *inside(world, FREE, BILLING),
        opening,
        Restart(later=night),
        *confirming,
        ERRORS,
        BILLING,
        PLAN,
    )
    resume = click("button", "Resume it")
    cancelled = [*inside(world, SUBSCRIBER, BILLING), opening, *confirming]
    yield case(*cancelled, *_in_another_tab(BILLING, resume), resume, TOAST, PLAN)
    one, other = (
        [goto("/newsletters"), *flows.ask_for_letters(email, next(iter(LETTERS)))]
        for email in ("one@example.com", "other@example.com")
    )
    asked = [*one, *_in_another_tab(*other), _code_to("other@example.com")]
    yield case(*asked, *flows.auth_flows.confirm(), ERRORS, *flows.auth_flows.confirm(), TOAST)


@families.add("way-back", "L2")
def way_back(world: World) -> Iterator[Case]:
    auth, wall = flows.auth_flows, Target("region", "Paywall")
    person = replace(
        draw_person(world.variant.dice("newcomer"), world.today), email="new@example.com"
    )
    spent = [at(s) for s in features(world)[: rules_of(world.variant).free_for_visitors + 1]]
    joining = [*auth.register(person)[1:], _code_to(person.email), *auth.confirm()]
    register, plans = (
        click(wall.find("link", "Register")),
        click(wall.find("link", "See the plans")),
    )
    by_signing_in = [click(wall.find("link", "use the one you have")), click("link", "Register")]
    for way in ([register], by_signing_in, [plans, click("link", "Register")]):
        yield case(*spent, *way, *joining, HEADING, *ACCESS)
    locked = at(features(world, exclusive=True)[0])
    buying = [plans, click("link", "Start a trial"), click("link", "Register"), *joining, *_PAY]
    yield case(locked, *buying, TOAST, HEADING, *ACCESS)
