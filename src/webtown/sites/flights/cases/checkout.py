"""The checkout: fares, travelers, seats, prices, payment and what comes of it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
    select,
)
from webtown.kit import DECLINED_CARD, World, members
from webtown.sites.flights import flows
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import PAYMENTS, PRICE

families = CaseFamilies()
_NEXT = click("button", "Continue to seats")
_FARES = ("basic", "standard", "flex")


@families.add("fares", "L1")
def fares(world: World) -> Iterator[Case]:
    for selection in [
        scenes.trip(world, "fares"),
        scenes.trip(world, "fares back", back=True),
        scenes.trip(world, "fares business", cabin="business"),
    ]:
        yield case(goto(selection.url()), read("list", MAIN.find("article")))
    yield from at_both_widths(goto(selection.url()))
    yield case(goto(selection.url()), click("link", "Change flights"), ReadUrl(), HEADING)
    yield case(goto("/checkout/travelers"), TOAST)


@families.add("prices", "L2")
def prices(world: World) -> Iterator[Case]:
    parties = [Party(), Party(3), Party(1, 2), Party(2, 1, 1)]
    for index, party in enumerate(parties):
        for fare in (_FARES[index % 3], _FARES[(index + 1) % 3]):
            selection = scenes.trip(world, f"prices {index}", party, back=index % 2 == 1)
            yield case(*scenes.to_travelers(selection, fare), PRICE)
    selection, travelers = scenes.trip(world, "extras", back=True), scenes.people(world, "extras")
    entered = [*scenes.to_travelers(selection), *flows.enter_travelers(travelers)]
    yield case(*entered, select("Checked bags", "2"), _NEXT, PRICE)
    yield case(*entered, click("checkbox", "Add trip protection"), _NEXT, PRICE)
    yield case(*flows.sign_in(members(world)[0]), *scenes.to_travelers(selection), PRICE)


@families.add("traveler-form", "L1")
def traveler_form(world: World) -> Iterator[Case]:
    party = Party(1, 1, 1)
    selection = scenes.trip(world, "form", party)
    adult, child, infant = people = scenes.people(world, "form", party)
    start = scenes.to_travelers(selection)
    yield case(*start, _NEXT, ERRORS)
    yield from at_both_widths(*start)
    for wrong in [
        [replace(adult, first_name="R2D2"), child, infant],
        [replace(adult, email="nobody@nowhere"), child, infant],
        [replace(adult, phone="555-0100"), child, infant],
        [replace(adult, born=child.born), child, infant],
        [adult, replace(child, born=adult.born), infant],
        [adult, child, replace(infant, born=child.born)],
        [adult, child, replace(infant, born=world.today + timedelta(days=3))],
    ]:
        yield case(*start, *flows.enter_travelers(wrong), _NEXT, ERRORS)
    entered = [*start, *flows.enter_travelers(people), *flows.skip_seats()]
    yield case(*entered, click("link", "Edit travelers"), read("value", "textbox", "Date of birth"))
    yield case(*start, goto("/checkout/payment"), ReadUrl())
    member = members(world)[0]
    signed_in = [*flows.sign_in(member), *scenes.to_travelers(scenes.trip(world, "saved"))]
    yield case(*signed_in, read("value", "textbox", "Email"))
    yield case(
        *signed_in, select("Saved traveler", member.name), read("value", "textbox", "Date of birth")
    )


@families.add("seat-map", "L2")
def seats(world: World) -> Iterator[Case]:
    party = Party(2)
    selection, people = scenes.trip(world, "seats", party), scenes.people(world, "seats", party)
    flight = selection.picked[0].itinerary.flights[0]
    plain, roomy = (scenes.free_seats(world, flight, legroom=each) for each in (False, True))
    sitters, onward = read("text", "group", "Who is sitting where"), flows.confirm_seats(selection)
    for fare in ("basic", "standard"):
        start = [*scenes.to_travelers(selection, fare), *flows.enter_travelers(people), _NEXT]
        yield case(*start, read("list", Target("group", "Seat map").find("button", "Seat 12")))
        yield case(*start, click(plain[0]), click(roomy[0]), sitters, *onward, PRICE)
    yield case(*start, click(plain[0]), click(plain[0]), sitters, read("checked", plain[0]))
    yield case(*start, read("enabled", "button", "taken"))
    yield from at_both_widths(*start, click(plain[0]))
    paid = [*start, click(plain[0]), *onward, *flows.pay(people[0])]
    yield case(*paid, Actor("second"), *start, read("name", plain[0]))
    business = scenes.trip(world, "business seats", party, "business")
    start = [*scenes.to_travelers(business), *flows.enter_travelers(people), _NEXT]
    yield case(*start, read("list", Target("group", "Seat map").find("button")))


@families.add("payment", "L1")
def payment(world: World) -> Iterator[Case]:
    (person,), rules = scenes.people(world, "payment"), rules_of(world.variant)
    dear = scenes.to_payment(scenes.trip(world, "dear", cabin="business", back=True), [person])
    trips = [scenes.trip(world, f"cheap {number}") for number in range(8)]
    cheap = scenes.to_payment(min(trips, key=lambda trip: trip.picked[0].price), [person])
    *filled, _, submit = flows.pay(person)
    yield from at_both_widths(*cheap)
    yield case(*cheap, submit, ERRORS)
    yield case(*cheap, *filled, submit, ERRORS)
    yield case(*cheap, *flows.pay(person, "4242 4242 4242 4241"), ERRORS)
    yield case(*cheap, *flows.pay(person, expiry="12/25"), ERRORS)
    yield case(*cheap, *flows.pay(person, DECLINED_CARD), ERRORS)
    yield case(
        *cheap, *filled, fill("Security code", "12"), click("checkbox", "I accept"), submit, ERRORS
    )
    promo = [fill("Promo code", rules.promo_code.lower()), click("button", "Apply")]
    yield case(*dear, *promo, TOAST, PRICE)
    yield case(*dear, *promo, click("button", "Remove code"), PRICE)
    yield case(*cheap, *promo, ERRORS)
    yield case(*dear, fill("Promo code", "FREEFLIGHT"), promo[1], ERRORS)


@families.add("booking", "L2")
def booking(world: World) -> Iterator[Case]:
    manage = click("link", "Manage this booking")
    for index, party in enumerate([Party(), Party(2), Party(1, 1, 1)]):
        key = f"booking {index}"
        selection = scenes.trip(world, key, party, back=index > 0)
        people = scenes.people(world, key, party)
        paid = scenes.booked(selection, people, _FARES[index])
        yield case(*paid, ReadUrl(), read("text", MAIN))
        yield case(*paid, ReadMail(people[0].email))
        yield case(*paid, manage, read("text", "region", "Travelers"), PAYMENTS)
    yield from at_both_widths(*paid, checkpoint=Checkpoint(masks=(scenes.REFERENCE_LINE,)))


@families.add("booking-kept", "L3")
def booking_kept(world: World) -> Iterator[Case]:
    member = members(world)[1]
    for index, fare in enumerate(_FARES):
        selection = scenes.trip(world, f"kept {index}")
        people = scenes.people(world, f"kept {index}")
        paid = scenes.booked(selection, people, fare)
        find = flows.look_up("{reference}", people[0].last_name)
        yield case(
            *paid, Restart(), Actor("second"), *find, read("text", "region", "Flight 1"), PAYMENTS
        )
        yield case(*paid, goto("/trips/{reference}"), *flows.cancel(), PAYMENTS)
    yield case(*paid, Actor("second"), goto("/trips/{reference}"), ReadUrl(), TOAST)
    trips = read("list", MAIN.find("article"))
    yield case(
        *flows.sign_in(member),
        *paid,
        Actor("second"),
        *flows.sign_in(member),
        goto("/trips"),
        trips,
    )
    yield case(*scenes.to_payment(selection, people), Restart(), goto("/checkout/payment"), PRICE)
    credentials = flows.auth_flows.enter_credentials(member)
    yield case(*scenes.to_travelers(selection), click("link", "Sign in first"), *credentials, PRICE)
