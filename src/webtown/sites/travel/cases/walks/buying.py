"""Book stays, flights and packages."""

from collections.abc import Iterator
from datetime import datetime, time

from webtown.cases import (
    ERRORS,
    HEADING,
    Capture,
    CaseStep,
    Flow,
    Operations,
    ReadMail,
    Target,
    Turn,
    click,
    fill,
    goto,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, draw_person
from webtown.sites.travel import flows
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.fares import fares_for
from webtown.sites.travel.app.hotels import PLENTY, Hotel
from webtown.sites.travel.app.offers import Offer
from webtown.sites.travel.app.rules import REQUESTS, rules_of
from webtown.sites.travel.app.search import Party, Search
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.walks import choosing
from webtown.sites.travel.cases.walks.choosing import DAY, OUTCOME

operations = Operations()


def _some_offer(turn: Turn, search: Search, hotel: Hotel) -> Offer:
    """Mostly a room that fits the party, and rather a scarce one. It may well be sold out."""
    rules = rules_of(turn.world.variant)
    beds = max(party.beds_needed(rules) for party in search.parties)
    fitting = [room for room in hotel.rooms if room.sleeps >= beds and room.supply]
    scarce = [room for room in fitting if room.supply < PLENTY]
    rooms = scarce if scarce and turn.dice.chance(60) else fitting
    room = turn.dice.pick(turn.either(rooms, []) or hotel.rooms)
    # Only its keys are used, and a stay of no nights has no price to work out.
    return Offer(search, hotel, room, turn.dice.pick(hotel.plans), {})


def _paying(turn: Turn) -> Flow:
    if not turn.walker.is_member:
        typing = flows.enter_contact(turn.person)
    elif not (cards := turn.names_of(Target("radio", "Card ending in"))):
        typing = []
    elif turn.dice.chance(80):
        return [click("radio", turn.dice.pick(cards))]
    else:
        typing = [click("radio", "A different card")]
    number = turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD, "4242 4242 4242 4241")
    return [*typing, *flows.enter_card(turn.person, number)]


def _check_out(turn: Turn, basket: Basket) -> Iterator[CaseStep]:
    yield from (goto(basket.url), HEADING)
    if not turn.sees(Target("button", "Complete booking")):
        yield from OUTCOME
        return
    yield from (scenes.PRICES, scenes.POLICY)
    steps, search, dice = _paying(turn), basket.search, turn.dice
    for n in range(2, search.headcount + 1) if search.origin else ():
        name = draw_person(dice, turn.world.today).name
        steps.append(fill(f"Traveler {n}", turn.either(name, name.split()[0])))
    if search.has_stay and dice.chance(25):
        note = turn.text(rules_of(turn.world.variant).longest_note)
        steps += [click("checkbox", dice.pick(REQUESTS)), fill("Note to the property", note)]
    count = len(turn.world.all("bookings"))
    for step in turn.send([*steps, flows.COMPLETE], HEADING, ERRORS):
        yield step
        if step is ERRORS:  # before any Back
            for row in turn.world.all("bookings")[count:]:
                yield from _note_down(turn, row["id"])


def _note_down(turn: Turn, booking_id: int) -> Iterator[CaseStep]:
    numbers = turn.memory.setdefault("numbers", {})
    name = f"trip{len(numbers)}"
    yield from (Capture(name, scenes.NUMBER, r"(\d{10})"), ReadMail(turn.person.email))
    numbers[booking_id] = f"{{{name}}}"
    turn.memory.setdefault("recent", []).append(booking_id)


@operations.add("book-stay", weight=7, by="anyone")
def book_stay(turn: Turn) -> Iterator[CaseStep]:
    hotel = choosing.some_hotel(turn)
    offer = _some_offer(turn, choosing.some_stay(turn, hotel), hotel)
    yield from _check_out(turn, Basket(offer.search, offer))
    if offer.room.supply < PLENTY:
        yield from (goto(scenes.rooms_page(offer)), ERRORS)
        if turn.sees(Target("article", offer.room.name)):
            yield scenes.room_of(offer)


def _some_journey(turn: Turn, trip: str) -> Search | None:
    """At home, and on no day when the clocks change, so that every day's flights are alike."""
    origin, *others = scenes.cities(turn.world)
    place = turn.dice.pick([each for each in others if each.country == origin.country])
    start = turn.world.today + turn.dice.between(1, 12) * DAY
    end = start if trip == "oneway" else start + turn.dice.between(2, 6) * DAY
    clocks = {
        origin.airport.zone.utcoffset(datetime.combine(day, time()))
        for day in (start - DAY, end + 3 * DAY)
    }
    party = turn.dice.pick([Party(1), Party(2), Party(1, (turn.dice.pick([1, 9]),))])
    return Search(trip, place, start, end, (party,), origin) if len(clocks) == 1 else None


def _fly(turn: Turn, basket: Basket) -> Iterator[CaseStep]:
    while basket.lacks_flights:
        basket = basket.adding(turn.dice.pick(fares_for(turn.world, basket.search, basket.fares)))
    yield from _check_out(turn, basket)


@operations.add("book-flight", weight=2, by="anyone")
def book_flight(turn: Turn) -> Iterator[CaseStep]:
    if search := _some_journey(turn, turn.dice.pick(["oneway", "round"])):
        yield from _fly(turn, Basket(search))


@operations.add("book-package", weight=2, by="anyone")
def book_package(turn: Turn) -> Iterator[CaseStep]:
    if search := _some_journey(turn, "package"):
        hotel = turn.dice.pick(hotels_in(turn.world, search.place))
        yield from _fly(turn, Basket(search, _some_offer(turn, search, hotel)))


@operations.add("partner-books", by="anyone")
def partner_books(turn: Turn) -> Iterator[CaseStep]:
    hotel, buyer = choosing.some_hotel(turn), draw_person(turn.dice, turn.world.today)
    offer = _some_offer(turn, choosing.some_stay(turn, hotel), hotel)
    card = turn.either(GOOD_CARDS[0], DECLINED_CARD)
    request = scenes.reservation(offer, buyer, card, f"order-{turn.dice.below(4)}")
    yield from (request, scenes.partner_rooms(offer))
