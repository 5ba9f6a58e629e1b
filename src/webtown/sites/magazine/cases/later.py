"""What changes as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    EmptyMailbox,
    ReadMail,
    Restart,
    case,
    click,
    goto,
)
from webtown.kit import GOOD_CARDS, World, members
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import (
    CODE_MINUTES,
    LETTERS,
    REASONS,
    TRIAL,
    months_after,
    rules_of,
)
from webtown.sites.magazine.app.subscriptions import due_day
from webtown.sites.magazine.cases.scenes import (
    ACCESS,
    BILLING,
    FREE,
    NOTE,
    PAYMENTS,
    PLAN,
    SUBSCRIBER,
    at,
    features,
    inside,
)

families = CaseFamilies()
_CANCEL, _CARD = flows.cancel(REASONS[0]), goto("/account/card")


def _after(world: World, days: int, user_id: int = FREE) -> list[CaseStep]:
    """The member comes back in another browser, as sign-ins end too."""
    wait = Restart(later=timedelta(days=days))
    return [EmptyMailbox(), wait, Actor("later"), *inside(world, user_id, BILLING), PLAN, PAYMENTS]


def _bought(world: World, plan: str, *expiry: str) -> list[CaseStep]:
    paying = flows.pay("Ada Reed", GOOD_CARDS[1], *expiry)
    return [*inside(world, FREE, goto(f"/subscribe/{plan}")), *paying]


def _days_to_next_month(world: World) -> int:
    return (months_after(world.today, 1).replace(day=1) - world.today).days


@families.add("trials", "L3")
def trials(world: World) -> Iterator[Case]:
    limits, mail = rules_of(world.variant), ReadMail(members(world)[FREE - 1].email)
    begun, locked = _bought(world, TRIAL), at(features(world, exclusive=True)[0])
    days, again = limits.trial_days, goto("/subscribe/trial")
    yield case(*begun, TOAST, PLAN, PAYMENTS, mail, locked, *ACCESS)
    yield case(*begun, *_after(world, days - limits.reminder_days), mail)
    yield case(*begun, *_after(world, days - 1))
    yield case(*begun, *_after(world, days), mail, mail)
    yield case(*begun, *_CANCEL, *_after(world, days - 1), locked, *ACCESS)
    yield case(*begun, *_CANCEL, *_after(world, days), mail, locked, *ACCESS, again, TOAST)
    # A reminder that came a day early would be read in place of the notice.
    early = days - limits.reminder_days - 1
    yield case(*begun, *_after(world, early), *_CANCEL, Restart(later=timedelta(days=days)), mail)


@families.add("renewals", "L3")
def renewals(world: World) -> Iterator[Case]:
    (held,) = world.all("subscriptions", user_id=SUBSCRIBER)
    left, month = (due_day(held) - world.today).days, _days_to_next_month(world)
    for days in (left - 1, left, 730):
        yield case(*_after(world, days, SUBSCRIBER))
    yield case(*_bought(world, "monthly"), *_after(world, 100))
    resumed = [*_bought(world, "monthly"), *_CANCEL, click("button", "Resume it")]
    yield case(*resumed, *_after(world, month), ReadMail(members(world)[FREE - 1].email))
    at_months_end = Restart(later=timedelta(days=month - 1))
    yield case(at_months_end, *_bought(world, "monthly"), PLAN, *_after(world, 60))


@families.add("expired-cards", "L3")
def expired_cards(world: World) -> Iterator[Case]:
    begun = _bought(world, "monthly", f"{world.today:%m/%y}")
    due, grace = _days_to_next_month(world), rules_of(world.variant).grace_days
    mail, locked = ReadMail(members(world)[FREE - 1].email), at(features(world, exclusive=True)[0])
    replacing = [_CARD, NOTE, *flows.change_card("Ada Reed", GOOD_CARDS[2]), TOAST, PLAN, PAYMENTS]
    yield case(*begun, *replacing, *_after(world, due))
    yield case(*begun, *_after(world, due), mail, goto("/account/cancel"), TOAST)
    yield case(*begun, *_after(world, due + grace - 1), locked, *ACCESS, *replacing)
    yield case(*begun, *_after(world, due + grace), mail, mail, locked, *ACCESS, _CARD, TOAST)
    next_month = f"{months_after(world.today, 1):%m/%y}"
    yield case(*_bought(world, "monthly", next_month), *_after(world, due))


@families.add("free-reading-later", "L3")
def free_reading_later(world: World) -> Iterator[Case]:
    first, *rest, extra = map(at, features(world)[: rules_of(world.variant).free_for_visitors + 1])
    month = _days_to_next_month(world)
    for days in (month - 1, month):
        wait = Restart(later=timedelta(days=days))
        yield case(first, *rest, wait, extra, *ACCESS, first, *ACCESS)
        again = [wait, Actor("later"), *inside(world, FREE, BILLING)]
        yield case(*inside(world, FREE, first, extra), *again, PLAN, first, NOTE)
    email = "reader@example.com"
    asked = [goto("/newsletters"), *flows.ask_for_letters(email, next(iter(LETTERS)))]
    code = ReadMail(email, capture="code", pattern=r"\b(\d{6})\b")
    for minutes, outcome in ((CODE_MINUTES - 1, TOAST), (CODE_MINUTES + 1, ERRORS)):
        wait = Restart(later=timedelta(minutes=minutes))
        yield case(*asked, code, wait, *flows.auth_flows.confirm(), outcome)
