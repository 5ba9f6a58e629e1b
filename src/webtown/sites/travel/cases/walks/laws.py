"""What must hold on the reference after every operation."""

from collections import Counter
from collections.abc import Iterator

from webtown.kit import Stock, World
from webtown.sites.travel.app.bookings import Booking


def _bookings(world: World) -> list[Booking]:
    return [Booking(world, row) for row in world.all("bookings")]


def money_adds_up(start: World, now: World) -> Iterator[str]:
    for booking in _bookings(now):
        if booking.state == "Canceled":
            is_right = 0 <= booking.paid <= booking.total
        else:
            pays_later = booking.row["plan"] == "later" and booking.is_open
            is_right = booking.paid == (0 if pays_later else booking.total)
        if not is_right:
            yield f"{booking.paid} cents are paid of {booking.total} for {booking.title}"


def rooms_add_up(start: World, now: World) -> Iterator[str]:
    booked = Counter[str]()
    for booking in _bookings(now):
        if booking.state != "Canceled" and (stay := booking.stay):
            for night in booking.search.nights:
                key = f"{stay.hotel.id} {stay.room.key} {night}"
                booked[key] += len(booking.search.parties)
                if booked[key] > stay.room.supply:
                    yield f"{key} is oversold"
    # A seat's key starts with its flight's number, in capitals.
    if booked != {key: count for key, count in Stock(now).claimed().items() if key.islower()}:
        yield "the rooms that are held are not those that are booked"


LAWS = (money_adds_up, rooms_add_up)
