"""The business rules: their numbers in a variant, and the sums that are done with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from webtown.kit import Variant, per_variant, share

_FRIDAY, _SATURDAY = 4, 5
# The lines of a receipt that a hotel may keep. Its fees are never among them.
_STAY_LINES = ("Rooms", "Member price", "Package saving", "Taxes")
PERKS = {
    "refundable": "Free cancellation",
    "breakfast": "Breakfast included",
    "later": "Pay at the property",
}
REQUESTS = ("High floor", "Quiet room", "Crib", "Late arrival", "Step-free access")


@dataclass(frozen=True)
class Plan:
    key: str
    name: str
    perks: tuple[str, ...]

    @property
    def refundable(self) -> bool:
        return "refundable" in self.perks


PLANS = {
    "saver": Plan("saver", "Non-refundable", ()),
    "flex": Plan("flex", "Flexible", ("refundable",)),
    "later": Plan("later", "Pay later", ("refundable", "later")),
    "breakfast": Plan("breakfast", "Bed and breakfast", ("refundable", "breakfast")),
}


@dataclass(frozen=True)
class Rules:
    tax_percent: int
    weekend_percent: int
    saver_percent: int
    later_percent: int
    member_percent: int
    package_percent: int
    late_percent: int  # what a hotel keeps after its deadline, unless it keeps one night
    crib_age: int  # younger children need no bed
    most_rooms: int
    most_in_room: int
    most_nights: int
    most_flyers: int
    horizon_days: int
    markup_percent: int
    booking_fee: int
    airline_penalty: int
    longest_note: int
    few_left: int
    page_size: int
    reminder_days: int  # before a trip starts
    refund_days: int  # on the way back to a card
    lookup_days: int  # for which a guest can open a booking, after its trip has ended

    def plan_dollars(self, dollars: int, plan: Plan, breakfast_dollars: int) -> int:
        """From a room's Flexible rate."""
        percent = {"saver": -self.saver_percent, "later": self.later_percent}.get(plan.key, 0)
        extra = breakfast_dollars if "breakfast" in plan.perks else 0
        return share(dollars, 100 + percent) + extra

    def night_cents(self, dollars: int, night: date) -> int:
        rise = self.weekend_percent if night.weekday() in (_FRIDAY, _SATURDAY) else 0
        return 100 * share(dollars, 100 + rise)

    def room_charges(self, cents: int, *, member: bool, package: bool) -> dict[str, int]:
        """Both savings are shares of the full price, and the tax is on what they leave."""
        lines = {
            "Rooms": cents,
            "Member price": -share(cents, self.member_percent) if member else 0,
            "Package saving": -share(cents, self.package_percent) if package else 0,
        }
        return lines | {"Taxes": share(sum(lines.values()), self.tax_percent)}

    def late_penalty(self, charges: Mapping[str, int], nights: int, keeps_a_night: bool) -> int:
        cost = stay_cost(charges)
        return share(cost, 1, nights) if keeps_a_night else share(cost, self.late_percent)

    def flight_penalty(self, charges: Mapping[str, int], flyers: int) -> int:
        kept = min(charges.get("Flights", 0), self.airline_penalty * flyers)
        return kept + charges.get("Booking fee", 0)


def stay_cost(charges: Mapping[str, int]) -> int:
    """The rooms with their taxes, before any fee."""
    return sum(charges.get(line, 0) for line in _STAY_LINES)


@per_variant
def rules_of(variant: Variant) -> Rules:
    choose = variant.choose
    return Rules(
        tax_percent=choose("lodging tax", 13, 9, 11, 15),
        weekend_percent=choose("weekend rise", 18, 12, 25),
        saver_percent=choose("saver cut", 12, 8, 15),
        later_percent=choose("pay-later rise", 5, 3, 7),
        member_percent=choose("member cut", 10, 8, 15),
        package_percent=choose("package cut", 15, 12, 20),
        late_percent=choose("late share", 50, 40, 60),
        crib_age=choose("crib age", 2, 3),
        most_rooms=choose("most rooms", 4, 5),
        most_in_room=choose("most in a room", 6, 7),
        most_nights=choose("most nights", 21, 14, 28),
        most_flyers=choose("most flyers", 6, 7),
        horizon_days=choose("agency horizon", 330, 270, 360),
        markup_percent=choose("fare markup", 4, 3, 6),
        booking_fee=choose("booking fee", 799, 599, 1199),
        airline_penalty=choose("airline penalty", 7500, 6000, 9900),
        longest_note=choose("longest note", 160, 120, 180),
        few_left=choose("few left", 5, 4, 6),
        page_size=choose("hotels a page", 12, 10),
        reminder_days=choose("reminder days", 3, 2, 5),
        refund_days=choose("refund days", 5, 3, 7),
        lookup_days=choose("lookup days", 30, 21, 45),
    )
