"""Choose what an operation is about, and get there without naming a new itinerary number."""

from collections.abc import Callable
from datetime import date, timedelta

from webtown.cases import ERRORS, MAIN, Flow, Turn, goto, read
from webtown.kit import EPOCH
from webtown.sites.travel import flows
from webtown.sites.travel.app.bookings import Booking
from webtown.sites.travel.app.catalogue import hotels_in
from webtown.sites.travel.app.hotels import PLENTY, Hotel
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import OLDEST_CHILD, Party, Search
from webtown.sites.travel.cases import scenes

OUTCOME = read("list", MAIN.find("status")), ERRORS
DAY = timedelta(days=1)


def _is_scarce(hotel: Hotel) -> bool:
    return any(0 < room.supply < PLENTY for room in hotel.rooms)


def some_hotel(turn: Turn) -> Hotel:
    """Mostly the walk's own, which has a room that can run out."""
    every = [hotel for place in scenes.cities(turn.world) for hotel in hotels_in(turn.world, place)]
    own: Hotel = turn.memory.setdefault("hotel", turn.dice.pick([*filter(_is_scarce, every)]))
    return own if turn.dice.chance(55) else turn.dice.pick(every)


def some_days(turn: Turn, hotel: Hotel) -> tuple[date, date]:
    """Mostly soon and short, and often on the hotel's deadline."""
    today, rules = turn.world.today, rules_of(turn.world.variant)
    nights = turn.number(1, rules.most_nights) if turn.dice.chance(15) else turn.dice.between(1, 4)
    if turn.slips():
        end = today + (rules.horizon_days + turn.dice.below(2)) * DAY
        return end - nights * DAY, end
    start = turn.day(today + DAY, today + 12 * DAY, today + hotel.notice_days * DAY)
    return start, start + nights * DAY


def some_party(turn: Turn) -> Party:
    crib_age = rules_of(turn.world.variant).crib_age
    ages = [0, crib_age - 1, crib_age, 9, OLDEST_CHILD]
    children = turn.dice.sample(ages, turn.dice.pick([0, 0, 0, 1, 1, 2]))
    return Party(turn.dice.pick([1, 1, 2, 2, 2, 3]), tuple(sorted(children)))


def some_stay(turn: Turn, hotel: Hotel) -> Search:
    most = rules_of(turn.world.variant).most_rooms
    rooms = turn.either(turn.dice.pick([1, 1, 1, 2, 2, 3]), most, most + 1)
    parties = (some_party(turn), *[Party(1)] * (rooms - 1))
    return Search("stay", hotel.place, *some_days(turn, hotel), parties)


def number_of(turn: Turn, booking: Booking) -> str | None:
    """As a step may give it. None for a partner's booking, whose number was not captured."""
    known: dict[int, str] = turn.memory.get("numbers", {})
    is_seeded = booking.row["booked_on"] < str(EPOCH.date())
    return known.get(booking.row["id"], booking.reference if is_seeded else None)


def some_booking(turn: Turn, fits: Callable[[Booking], object] = bool) -> Booking | None:
    """The walker's own or a guest's; mostly one that this walk has lately been at."""
    owners = (None, turn.user["id"]) if turn.walker.is_member else (None,)
    every = [Booking(turn.world, row) for row in turn.world.all("bookings")]
    fitting = [b for b in every if b.row["user_id"] in owners and number_of(turn, b) and fits(b)]
    recent = [b for b in fitting if b.row["id"] in turn.memory.get("recent", [])[-2:]]
    if not fitting:
        return None
    booking = turn.dice.pick(recent if recent and turn.dice.chance(75) else fitting)
    turn.memory.setdefault("recent", []).append(booking.row["id"])
    return booking


def address_of(turn: Turn, booking: Booking) -> str:
    return f"/trips/{number_of(turn, booking)}"


def opening(turn: Turn, booking: Booking, page: str = "") -> Flow:
    """A guest's is looked up every time, since no page says how long that lasts."""
    number, there = number_of(turn, booking), goto(address_of(turn, booking) + page)
    assert number
    if booking.row["user_id"]:
        return [there]
    finding = [goto("/trips"), *flows.look_up(number, booking.row["email"])]
    return [*finding, there] if page else finding
