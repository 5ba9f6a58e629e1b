"""What happens as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    EmptyMailbox,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
)
from webtown.kit import GOOD_CARDS, World, members
from webtown.sites.market import flows
from webtown.sites.market.app.orders import DELIVERED, PREPARING
from webtown.sites.market.app.purchases import alone
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.cases import scenes
from webtown.sites.market.cases.scenes import NUMBERS, RECEIPT, SHIPMENT, added, opened

families = CaseFamilies()
_DAY = timedelta(days=1)


def _until(world: World, day: date) -> Restart:
    return Restart(later=day - world.today)


@families.add("parcels", "L3")
def parcels(world: World) -> Iterator[Case]:
    member, order = scenes.past_orders(world, PREPARING)[0]
    tracking = click("link", "Track package"), entries_of("Progress")
    eves = [order.day(column) - days for column in ("ships_on", "due") for days in (_DAY, 0 * _DAY)]
    for day in dict.fromkeys(eves):
        yield case(_until(world, day), *opened(member, order.url), SHIPMENT, *tracking)
    asking = [*opened(member, order.url), click("button", "Cancel order")]
    yield case(
        *asking, _until(world, order.day("ships_on")), click("button", "Yes, cancel it"), TOAST
    )
    # To an address that gets no other mail.
    (pick,) = scenes.picks(world, "parcel", 1)
    email, bought = "parcels@mail.example", alone(world.variant, world.today, pick)
    mail = ReadMail(email, "number", f"({NUMBERS})", reads_the_rest=True)
    ordering = scenes.api_order(world, pick, email=email)
    yield case(
        ordering,
        _until(world, bought.ships_on),
        mail,
        Restart(later=bought.due - bought.ships_on),
        mail,
    )


@families.add("late-returns", "L3")
def late_returns(world: World) -> Iterator[Case]:
    member, order = scenes.past_orders(world, DELIVERED)[0]
    for day in (order.last_day_to_return, order.last_day_to_return + _DAY):
        yield case(_until(world, day), *opened(member, order.url), SHIPMENT)
    form = [*opened(member, order.url), flows.open_return(order.items[0][0]["name"])]
    returned = [*form, *flows.start_return("Does not fit", "Drop it off")]
    wait = rules_of(world.variant).refund_days * _DAY
    for later in (wait - _DAY, wait):
        yield case(*returned, Restart(later=later), goto(order.url), SHIPMENT)
    yield from at_both_widths(*returned, Restart(later=wait), goto(order.url))
    # By then the member's other parcels have come, and their mails with them.
    quiet = scenes.past_orders(world, PREPARING)[0][1].day("due")
    yield case(
        _until(world, quiet), *returned, EmptyMailbox(), Restart(later=wait), ReadMail(member.email)
    )


@families.add("coupon-runs", "L3")
def coupon_runs(world: World) -> Iterator[Case]:
    rules, member = rules_of(world.variant), members(world)[0]
    coupon = next(each for each in rules.coupons.values() if each.department == "Clothing")
    (coat,) = scenes.picks(world, "runs", 1, lambda pick: pick.product.kind.name == "Coats")
    using = [*scenes.at_checkout(member, added(coat, 2)), *flows.apply_coupon(coupon.code)]
    back = rules.back_on(coupon, world.today)
    for limit in (coupon.last_day + _DAY, back, back + rules.coupon_run * _DAY):
        for day in (limit - _DAY, limit):
            yield case(_until(world, day), *using, ERRORS, RECEIPT)
    for days in (50, 730):
        yield case(Restart(later=days * _DAY), goto("/coupons"), entries_of("Coupons"))
    yield from at_both_widths(Restart(later=100 * _DAY), goto("/coupons"))


@families.add("later-on", "L3")
def later_on(world: World) -> Iterator[Case]:
    member, (pick,) = members(world)[0], scenes.picks(world, "later", 1)
    card = flows.enter_card(member.name, GOOD_CARDS[0], "01/26")
    keeping = [*opened(member, "/your-account/wallet"), *card, click("button", "Add card")]
    paying = [
        *scenes.at_checkout(member, added(pick)),
        click("radio", "expires 01/26"),
        flows.PLACE_ORDER,
    ]
    for day in (date(2026, 1, 31), date(2026, 2, 1)):
        yield case(*keeping, _until(world, day), Actor("second"), *paying, HEADING, ERRORS)
    page = pick.product.url
    rated = [*opened(member, f"{page}/review"), *flows.review(1, "Fell apart", "")]
    for hours in (11, 12):  # a world begins at noon
        looking = goto(f"{page}/reviews"), read("text", "region", "Ratings"), entries_of("Reviews")
        yield case(*rated, Restart(later=timedelta(hours=hours)), *looking)
    years = Restart(later=730 * _DAY)
    yield case(years, goto(pick.url()), read("text", flows.BUY_BOX))
    yield case(years, *opened(member, "/orders"), read("list", "article"))
