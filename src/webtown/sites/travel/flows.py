"""How a person searches, books and manages a trip, for oracles and cases alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from webtown.kit import (
    CABINS,
    CARD_CODE,
    CARD_EXPIRY,
    GOOD_CARDS,
    Person,
    Place,
    World,
    long_day,
    members,
)
from webtown.sites.travel.app.bookings import Booking
from webtown.sites.travel.app.fares import Fare
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.offers import Offer
from webtown.sites.travel.app.pages.account import auth
from webtown.sites.travel.app.search import Party, Search
from webtown.tasks import AuthFlows, Flow, Target, click, fill, goto, select

OPEN_MENU = click("button", "Account menu")
auth_flows = AuthFlows(
    auth.paths,
    register_button="Join now",
    confirm_button="Verify",
    resend_button="Mail me another code",
    forgot_button="Mail me a code",
    password_button="Save password",
    sign_out=(OPEN_MENU, click("button", "Sign out")),
)

FINDER = Target("form", "Trip search")
FILTERS = Target("form", "Filters")
RESULTS = Target("region", "Results")
DATES, TRAVELERS = FINDER.find("button", "Dates"), FINDER.find("button", "Travelers")
DONE, SEARCH = click("button", "Done"), click(FINDER.find("button", "Search"))
COMPLETE = click("button", "Complete booking")
MANAGE = click("link", "Manage this trip")
CHANGE, CONFIRM_CHANGE = click("link", "Change dates or room"), click("button", "Confirm change")
EDIT, SAVE = click("link", "Edit guest and requests"), click("button", "Save details")
CANCEL: Flow = [click("link", "Cancel booking"), click("button", "Confirm cancellation")]


def choose_place(field: str, place: Place) -> Flow:
    return [fill(field, place.name), click(Target("listbox").find("option", place.name))]


def pick_dates(shown: date, *days: date) -> Flow:
    """The calendar opens at the month of `shown`, with the next one beside it."""
    steps: Flow = [click(DATES)]
    month = 12 * shown.year + shown.month
    for day in days:
        ahead = 12 * day.year + day.month - month
        turns = ahead if ahead < 0 else max(0, ahead - 1)
        steps += [click("button", "Later month" if turns > 0 else "Earlier month")] * abs(turns)
        steps.append(click("button", long_day(day)))
        month += turns
    return [*steps, DONE]


def party_box(index: int) -> Target:
    return Target("dialog").find("group", nth=index)


def set_travelers(parties: Sequence[Party], adults_at_first: int = 2) -> Flow:
    steps: Flow = []
    for index, party in enumerate(parties):
        box, more = party_box(index), party.adults - (1 if index else adults_at_first)
        if index:
            steps.append(click("button", "Add another room"))
        button = box.find("button", "Add an adult" if more > 0 else "Remove an adult")
        steps += [click(button)] * abs(more)
        for number, age in enumerate(party.children, start=1):
            steps.append(click(box.find("button", "Add a child")))
            steps.append(select(box.find("combobox", f"Child {number} age"), str(age)))
    return [click(TRAVELERS), *steps, DONE] if steps else []


def search(world: World, wanted: Search) -> Flow:
    """From the home page to the results."""
    steps: Flow = []
    if wanted.origin:
        steps.append(click("link", "Packages" if wanted.has_stay else "Flights"))
        if wanted.trip == "oneway":
            steps.append(click("radio", "One way"))
        if wanted.cabin != "economy":
            steps.append(select("Cabin", CABINS[wanted.cabin].name))
        steps += choose_place("Leaving from", wanted.origin)
    return [
        *steps,
        *choose_place("Going to", wanted.place),
        *pick_dates(world.today, *dict.fromkeys((wanted.start, wanted.end))),
        *set_travelers(wanted.parties, 2 if wanted.has_stay else 1),
        SEARCH,
    ]


def tick(*filters: str) -> Flow:
    return [click(FILTERS.find("checkbox", name)) for name in filters]


def open_hotel(hotel: Hotel) -> Flow:
    """From any page of the results. It opens in a new tab."""
    return [fill("Property name", hotel.word), click(RESULTS.find("link", hotel.name))]


def reserve(offer: Offer) -> Flow:
    return [click("link", f"Reserve {offer.room.name}, {offer.plan.name}")]


def choose_fare(fare: Fare) -> Flow:
    return [click(RESULTS.find("article", fare.label).find("link", "Choose"))]


def enter_contact(person: Person) -> Flow:
    fields = {"full name": person.name, "Email": person.email, "Mobile number": person.phone}
    return [fill(name, text) for name, text in fields.items()]


def enter_card(holder: Person, number: str = GOOD_CARDS[0]) -> Flow:
    fields = {
        "Name on card": holder.name,
        "Card number": number,
        "Expiry date": CARD_EXPIRY,
        "Security code": CARD_CODE,
    }
    return [fill(name, text) for name, text in fields.items()]


def look_up(reference: str, email: str) -> Flow:
    """On the Trips page."""
    return [
        fill("Itinerary number", reference),
        fill("Email", email),
        click("button", "Find my trip"),
    ]


def move(booking: Booking, start: date, end: date) -> Flow:
    """From a trip's page to its rooms on other dates."""
    return [
        CHANGE,
        *pick_dates(booking.search.start, start, end),
        click("button", "Check availability"),
    ]


@dataclass(frozen=True)
class Trip:
    """A booking that a world starts with, and how its owner gets to it."""

    booking: Booking
    member: Person | None

    @property
    def opening(self) -> Flow:
        row = self.booking.row
        if not self.member:
            return [goto("/trips"), *look_up(row["reference"], row["email"])]
        listed = [click("link", "Trips"), click("link", self.booking.title)]
        return [*auth_flows.sign_in(self.member), *listed]


def seeded_trips(world: World) -> list[Trip]:
    owners = [None, *members(world)]
    return [Trip(Booking(world, row), owners[row["user_id"] or 0]) for row in world.all("bookings")]
