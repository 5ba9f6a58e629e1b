"""Make, change and cancel bookings, with the payments and tickets that go with them."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from webtown.kit import Flight, Itinerary, Leg, Row, World, itinerary_of, stored_place
from webtown.sites.flights.app.offers import LEAD_TIME, Offer, offers
from webtown.sites.flights.app.orders import Order, is_of_age, ticket_price
from webtown.sites.flights.app.rules import Fare, rules_of
from webtown.sites.flights.app.search import leg_facts
from webtown.sites.flights.app.seats import seat_fee, seat_map
from webtown.sites.flights.app.timetable import timetable_in

_REFERENCE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # none that can be mistaken for another


@dataclass(frozen=True)
class Booking:
    """A booking as it was when it was read."""

    world: World
    row: Row

    @property
    def reference(self) -> str:
        return str(self.row["reference"])

    @property
    def url(self) -> str:
        return f"/trips/{self.reference}"

    @property
    def fare(self) -> Fare:
        return rules_of(self.world.variant).fares[self.row["fare"]]

    @property
    def seated(self) -> list[Row]:
        return [each for each in self.row["travelers"] if each["kind"] != "infant"]

    @cached_property
    def itineraries(self) -> list[Itinerary]:
        timetable = timetable_in(self.world)

        def flown(stored: Row) -> Itinerary:
            ends = stored_place(stored["origin"]), stored_place(stored["destination"])
            leg = Leg(*ends, date.fromisoformat(stored["day"]))
            return itinerary_of(timetable, leg, stored["flights"])

        return [flown(stored) for stored in self.row["legs"]]

    @property
    def flights(self) -> list[Flight]:
        return [flight for itinerary in self.itineraries for flight in itinerary.flights]

    @property
    def state(self) -> str:
        if self.row["status"] == "canceled":
            return "Canceled"
        if self.world.now < self.itineraries[0].takeoff:
            return "Confirmed"
        return "Underway" if self.world.now < self.itineraries[-1].landing else "Flown"

    @property
    def terms(self) -> object:
        """What a page that changes it relies on."""
        return self.row, self.paid, self.refund

    @property
    def payments(self) -> list[tuple[str, int]]:
        rows = self.world.all("payments", booking_id=self.row["id"])
        return [(row["reason"], row["amount"]) for row in rows]

    @property
    def paid(self) -> int:
        return sum(amount for _, amount in self.payments)

    @property
    def refund(self) -> int:
        """What canceling now would give back. On the day of booking it is everything."""
        if self.row["booked_on"] == str(self.world.today):
            return self.paid
        if self.fare.cancel_fee is None:
            return 0
        return max(0, self.paid - self.fare.cancel_fee * len(self.seated))

    def cancel(self) -> None:
        self._charge("Refund", -self.refund)
        self._save(status="canceled")

    def of_wrong_age(self, first_day: date) -> list[Row]:
        """The travelers whose tickets would not fit if the first flight were on that day."""
        return [
            each
            for each in self.row["travelers"]
            if not is_of_age(each["kind"], date.fromisoformat(each["born"]), first_day)
        ]

    def alternatives(self, index: int, day: date) -> list[Offer]:
        """Other flights for one leg, which fit between the legs around it."""
        current, later = self.itineraries[index], self.itineraries[index + 1 :]
        leg = Leg(current.leg.origin, current.leg.destination, day)
        after = self.itineraries[index - 1].landing if index else None
        return [
            offer
            for offer in offers(self.world, leg, self.row["cabin"], len(self.seated), after)
            if offer.itinerary != current
            and (not later or offer.itinerary.landing + LEAD_TIME <= later[0].takeoff)
        ]

    def change_lines(self, index: int, offer: Offer) -> dict[str, int]:
        """A dearer flight costs the difference; a cheaper one gives nothing back."""
        rules = rules_of(self.world.variant)
        more = max(0, offer.price - self.row["legs"][index]["price"])
        kinds = [traveler["kind"] for traveler in self.row["travelers"]]
        return {
            "Fare difference": sum(ticket_price(rules, kind, more) for kind in kinds),
            "Change fee": (self.fare.change_fee or 0) * len(self.seated),
        }

    def change(self, index: int, offer: Offer) -> None:
        self._charge("Flight change", sum(self.change_lines(index, offer).values()))
        legs = list(self.row["legs"])
        # Nothing came back for a cheaper flight, so the higher price stays paid.
        legs[index] = _stored_leg(offer) | {"price": max(offer.price, legs[index]["price"])}
        dropped = {flight.id for flight in self.itineraries[index].flights}
        seats = {key: each for key, each in self.row["seats"].items() if key not in dropped}
        self._save(legs=legs, seats=seats)

    def set_bags(self, bags: list[int]) -> None:
        added = sum(bags) - sum(self.row["bags"])
        fee = rules_of(self.world.variant).bag_fee * len(self.itineraries)
        self._charge("Checked bags", added * fee)
        self._save(bags=bags)

    def set_seats(self, flight: Flight, seats: list[str]) -> None:
        """Dearer seats cost the difference; cheaper ones give nothing back, and leave a credit."""

        def fees(chosen: list[str]) -> int:
            rules = rules_of(self.world.variant)
            return sum(seat_fee(rules, self.fare, self.row["cabin"], seat) for seat in chosen)

        kept = self.world.find("_seat_credits", booking_id=self.row["id"], flight=flight.id)
        credit = max(kept["amount"] if kept else 0, fees(self.row["seats"].get(flight.id, [])))
        self._charge("Seats", max(0, fees(seats) - credit))
        sql = "REPLACE INTO _seat_credits VALUES (?, ?, ?)"
        self.world.execute(sql, self.row["id"], flight.id, max(credit, fees(seats)))
        self._save(seats=_assigned(self.row["seats"] | {flight.id: seats}))

    def check_in(self, trip: Itinerary) -> None:
        """Whoever has no seat gets the first free one, at no cost, but none with extra legroom."""
        seats = dict(self.row["seats"])
        for flight in trip.flights:
            cabin = seat_map(self.world, flight, self.row["cabin"], self.fare).values()
            free = (seat.name for seat in cabin if not seat.taken and not seat.legroom)
            chosen = seats.get(flight.id, [""] * len(self.seated))
            seats[flight.id] = [seat or next(free, "") for seat in chosen]
        self._save(seats=_assigned(seats))

    def reread(self) -> "Booking":
        return Booking(self.world, self.world.get("bookings", self.row["id"]))

    def _charge(self, reason: str, amount: int) -> None:
        if amount:
            self.world.insert("payments", booking_id=self.row["id"], reason=reason, amount=amount)

    def _save(self, **columns: object) -> None:
        self.world.update("bookings", self.row["id"], **columns)
        self.reread()._issue_tickets()

    def _issue_tickets(self) -> None:
        booking_id, cabin = self.row["id"], self.row["cabin"]
        self.world.execute("DELETE FROM _tickets WHERE booking_id = ?", booking_id)
        if self.row["status"] != "confirmed":
            return
        for flight in self.flights:
            for seat in self.row["seats"].get(flight.id, [""] * len(self.seated)):
                self.world.insert(
                    "_tickets",
                    booking_id=booking_id,
                    flight=flight.id,
                    cabin=cabin,
                    seat=seat or None,
                )


def book(world: World, order: Order, user_id: int | None, card: str) -> Booking:
    details = order.details
    booking_id = world.insert(
        "bookings",
        reference=_new_reference(world),
        user_id=user_id,
        status="confirmed",
        booked_on=world.today,
        cabin=order.selection.search.cabin,
        legs=[_stored_leg(offer) for offer in order.selection.picked],
        card=card[-4:],
        **vars(details) | {"seats": _assigned(details.seats)},
    )
    booking = Booking(world, world.get("bookings", booking_id))
    booking._charge("Booking", order.total)
    booking._issue_tickets()
    return booking


def booking_with_reference(world: World, reference: str) -> Booking | None:
    row = world.find("bookings", reference=reference.upper())
    return Booking(world, row) if row else None


def bookings_of(world: World, user_id: int) -> list[Booking]:
    """In the order of their first flights."""
    found = [Booking(world, row) for row in world.all("bookings", user_id=user_id)]
    return sorted(found, key=lambda booking: booking.itineraries[0].takeoff)


def _new_reference(world: World) -> str:
    return world.unused(
        "bookings", "reference", lambda: world.dice("reference").text(6, _REFERENCE_LETTERS)
    )


def _stored_leg(offer: Offer) -> dict[str, object]:
    return leg_facts(offer.itinerary.leg) | {"flights": offer.itinerary.key, "price": offer.price}


def _assigned(seats: dict[str, list[str]]) -> dict[str, list[str]]:
    return {flight: chosen for flight, chosen in seats.items() if any(chosen)}
