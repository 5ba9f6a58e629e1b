"""Which rooms can be had for a search, and at what price."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Claim, Stock, Variant, World, per_variant, share
from webtown.sites.travel.app.hotels import PLENTY, Hotel, Room
from webtown.sites.travel.app.rules import Plan, rules_of, stay_cost
from webtown.sites.travel.app.search import Search

ADULTS_ONLY, TOO_SMALL, SOLD_OUT = "Adults only", "Too small for your group", "Sold out"


@dataclass(frozen=True)
class Offer:
    """All the rooms of a search, of one type and on one plan."""

    search: Search
    hotel: Hotel
    room: Room
    plan: Plan
    charges: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.charges.values())

    @property
    def before_fees(self) -> int:
        return stay_cost(self.charges)

    @property
    def nightly(self) -> int:
        """The average for one room before tax, to the dollar."""
        return self._per_night(self.before_fees - self.charges["Taxes"])

    @property
    def usual_nightly(self) -> int:
        """Without any saving."""
        return self._per_night(self.charges["Rooms"])

    @property
    def deadline(self) -> date | None:
        return last_free_day(self.hotel, self.plan, self.search.start)

    @property
    def params(self) -> dict[str, str]:
        return {"hotel": self.hotel.id, "room": self.room.key, "plan": self.plan.key}

    def _per_night(self, cents: int) -> int:
        return 100 * share(cents, 1, 100 * len(self.search.nights) * len(self.search.parties))


def last_free_day(hotel: Hotel, plan: Plan, check_in: date) -> date | None:
    """On which a stay can be canceled or changed at no cost."""
    return check_in - timedelta(days=hotel.notice_days) if plan.refundable else None


def room_claims(world: World, search: Search, hotel: Hotel, room: Room) -> list[Claim]:
    def supply(night: date) -> int:
        if world.size == "small":
            return room.supply
        return _week_at(world.variant, hotel, night.isocalendar().week).supplies[room.key]

    return [
        Claim(f"{hotel.id} {room.key} {night}", supply(night), len(search.parties))
        for night in search.nights
    ]


class Availability:
    """The rooms and prices for one search. The rooms that `holder` has booked count as free."""

    def __init__(
        self, world: World, search: Search, *, member: bool = False, holder: str = ""
    ) -> None:
        self.search = search
        self._world = world
        self._member = member
        self._rules = rules_of(world.variant)
        self._taken = Stock(world).claimed(but_by=holder)

    def left(self, hotel: Hotel, room: Room) -> int:
        claims = room_claims(self._world, self.search, hotel, room)
        return min(claim.supply - self._taken[claim.key] for claim in claims)

    def obstacle(self, hotel: Hotel, room: Room) -> str:
        """Why the room cannot be booked; empty if it can."""
        parties = self.search.parties
        if hotel.adults_only and any(party.children for party in parties):
            return ADULTS_ONLY
        if any(party.beds_needed(self._rules) > room.sleeps for party in parties):
            return TOO_SMALL
        return SOLD_OUT if self.left(hotel, room) < len(parties) else ""

    def offers(self, hotel: Hotel, room: Room | None = None) -> list[Offer]:
        """A package is paid for at once, so it has no plan to pay later."""
        plans = [p for p in hotel.plans if p.key != "later" or self.search.trip == "stay"]
        return [
            self.price(hotel, each, plan)
            for each in ([room] if room else hotel.rooms)
            if not self.obstacle(hotel, each)
            for plan in plans
        ]

    def offer(self, hotel: Hotel, room_key: str, plan_key: str) -> Offer | None:
        room = hotel.room(room_key)
        found = self.offers(hotel, room) if room else []
        return next((offer for offer in found if offer.plan.key == plan_key), None)

    def perks(self, offer: Offer) -> set[str]:
        """Those of its plan that it still has today."""
        has_ended = offer.deadline and offer.deadline < self._world.today
        return set(offer.plan.perks) - ({"refundable"} if has_ended else set())

    def price(self, hotel: Hotel, room: Room, plan: Plan) -> Offer:
        search, rules, nights = self.search, self._rules, self.search.nights
        dollars = rules.plan_dollars(room.dollars, plan, hotel.breakfast_dollars)
        one_room = sum(
            rules.night_cents(share(dollars, self._demand(hotel, night)), night) for night in nights
        )
        charges = rules.room_charges(
            one_room * len(search.parties),
            member=self._member and hotel.member_deal,
            package=search.trip == "package",
        )
        charges["Resort fee"] = hotel.resort_fee * len(nights) * len(search.parties)
        charges["City fee"] = hotel.city.fee * len(nights) * sum(p.adults for p in search.parties)
        return Offer(search, hotel, room, plan, {k: cents for k, cents in charges.items() if cents})

    def _demand(self, hotel: Hotel, night: date) -> int:
        if self._world.size == "small":
            return 100
        return _week_at(self._world.variant, hotel, night.isocalendar().week).price_percent


@dataclass(frozen=True)
class _Week:
    """At one hotel of the full world."""

    price_percent: int
    supplies: dict[str, int]  # by a room's key


@per_variant
def _week_at(variant: Variant, hotel: Hotel, week: int) -> _Week:
    dice = variant.dice("week", hotel.id, week)
    supplies = [0] if dice.chance(3) else [0, 0, 1, 2, 3, 4, *[PLENTY] * 18]
    return _Week(dice.between(88, 116), {room.key: dice.pick(supplies) for room in hotel.rooms})
