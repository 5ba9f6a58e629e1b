"""What happens as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    EmptyMailbox,
    Flow,
    ReadMail,
    ReadUrl,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
    rows_of,
)
from webtown.kit import Orders, World, members
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.club import TERM_DAYS
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import COUNT, ORDER, signed_in_at

families = CaseFamilies()
_JOIN, _MEMBERSHIP = click("button", "Start membership"), rows_of("Membership")


def _wait(days: int) -> Restart:
    return Restart(later=timedelta(days=days))


def _days_until(world: World, day: date | str) -> int:
    return (date.fromisoformat(str(day)) - world.today).days


def _mail_after(days: int, email: str) -> list[CaseStep]:
    """One that comes on that day, and no sooner."""
    return [_wait(days - 1), EmptyMailbox(), _wait(1), ReadMail(email)]


def _back_at(world: World, path: str) -> list[CaseStep]:
    """In another browser, as the first one's sign-in may have ended."""
    return [Actor("second"), *signed_in_at(world, 1, path)]


def _saving_a_card(expiry: str) -> Flow:
    typed = flows.enter_card("Sam Doe", "6011 1111 1111 1117", expiry)
    return [click("button", "Add card"), *typed, click("button", "Save card")]


@families.add("orders-fall-due", "L3")
def orders_fall_due(world: World) -> Iterator[Case]:
    for order in Orders(world).of_member(1)[:2]:
        opened, due = (
            signed_in_at(world, 1, f"/orders/{order['number']}"),
            _days_until(world, order["due"]),
        )
        for days in (due - 1, due, due + 1):
            yield case(_wait(days), *opened, ORDER, read("list", MAIN.find("button")))
    listed: list[CaseStep] = [_wait(due), *signed_in_at(world, 1, "/orders")]
    yield from at_both_widths(*listed, entries_of("Coming up"))
    asking, yes = flows.confirm("Cancel order")
    yield case(*opened, asking, _wait(due), yes, TOAST, ORDER)
    slot = scenes.pickups(world)[-1]
    placed = scenes.ordered(world, slot)
    yield case(*placed, *_mail_after(_days_until(world, slot.day), scenes.guest(world).email))


@families.add("times-move-on", "L3")
def times_move_on(world: World) -> Iterator[Case]:
    slot = scenes.pickups(world, 1)[0]
    times = goto(f"/stores/{slot.store.key}"), rows_of("Pickup times")
    for days in (7, 730):
        yield case(*scenes.ordered(world, slot), _wait(days), *times)
    slot = scenes.pickups(world)[-1]
    due = _days_until(world, slot.day)
    for days in (due - 1, due):
        yield case(*scenes.at_payment(world, slot), _wait(days), goto("/checkout/pay"), ReadUrl())


@families.add("shelves-over-time", "L3")
def shelves_over_time(world: World) -> Iterator[Case]:
    rules, few, slot = rules_of(world.variant), scenes.scarce(world)[0], scenes.pickups(world)[0]
    bought = [*scenes.carted(Pick(few, few.supply)), *scenes.ordered(world, slot)]
    back = _days_until(world, slot.day) + rules.restock_days
    stock = read("text", "region", "Price"), read("text", "region", "Buy")
    for days in (back - 1, back):
        yield case(*bought, _wait(days), goto(few.url), *stock)
    last = _days_until(world, Orders(world).of_member(1)[0]["placed_on"]) + rules.buy_again_days
    for days in (last, last + 1):
        yield case(_wait(days), *signed_in_at(world, 1, "/buy-again"), COUNT)


@families.add("renewals", "L3")
def renewals(world: World) -> Iterator[Case]:
    joined, email = [*signed_in_at(world, 1, "/membership"), _JOIN], members(world)[0].email
    month = TERM_DAYS["monthly"]
    for days in (month - rules_of(world.variant).reminder_days, month):
        yield case(*joined, *_mail_after(days, email))
    for days in (month - 1, month, 300):
        yield case(*joined, _wait(days), *_back_at(world, "/membership"), _MEMBERSHIP)
    saved = [*signed_in_at(world, 1, "/account/cards"), *_saving_a_card(f"{world.today:%m/%y}")]
    paying = [*flows.use_card("1117"), _JOIN]
    lapsing = [*saved, goto("/membership"), *paying, *_mail_after(2 * month, email)]
    yield case(*lapsing, *_back_at(world, "/membership"), read("visible", "table", "Membership"))
    for days, seen in ((30, _MEMBERSHIP), (31, ERRORS)):  # January's last day, and the next
        yield case(*saved, _wait(days), *_back_at(world, "/membership"), *paying, seen)
