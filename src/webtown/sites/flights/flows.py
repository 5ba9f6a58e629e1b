"""How a person does things on the site, for oracles and cases alike."""

from collections.abc import Sequence
from datetime import date

from webtown.kit import (
    CABINS,
    CARD_CODE,
    CARD_EXPIRY,
    GOOD_CARDS,
    Itinerary,
    Person,
    Place,
    World,
    long_day,
)
from webtown.sites.flights.app.bookings import Booking
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.offers import Offer, Selection
from webtown.sites.flights.app.pages.account import auth
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import TRIPS, Party, Search
from webtown.tasks import AuthFlows, Do, Flow, Target, click, fill, goto, see, select

auth_flows = AuthFlows(auth.paths)
sign_in = auth_flows.sign_in
RESULTS = Target("region", "Matching flights")


def typed(day: date) -> str:
    return f"{day:%m/%d/%Y}"


def label_of(trip: Itinerary) -> str:
    airlines = ", ".join(airline.name for airline in trip.airlines)
    return f"{airlines} · {trip.key.replace('-', ', ')}"


def choose_airport(field: Target, place: Place) -> Flow:
    return [fill(field, place.name), click("option", place.label)]


def pick_day(shown: date, day: date) -> Flow:
    """In a date picker that is open at the month of `shown` and the one after it."""
    ahead = 12 * (day.year - shown.year) + day.month - shown.month
    return [*[click("button", "Next month")] * max(0, ahead - 1), click("button", long_day(day))]


def set_party(party: Party) -> Flow:
    more = ["adult"] * (party.adults - 1) + party.kinds[party.adults :]
    adding = [click("button", f"Add {kind}") for kind in more]
    return [click("button", "1 traveler"), *adding, click("button", "Done")] if more else []


def search(world: World, wanted: Search) -> Flow:
    """From the home page, with its autocomplete and date picker."""
    steps: Flow = [] if wanted.trip == "round" else [click("radio", TRIPS[wanted.trip])]
    steps += set_party(wanted.party)
    if wanted.cabin != "economy":
        steps.append(select("Cabin", CABINS[wanted.cabin].name))
    first = wanted.legs[0]
    for index, leg in enumerate(wanted.legs if wanted.trip == "multi" else [first]):
        row = Target("group", f"Flight {index + 1}")
        if index > 1:
            steps.append(click("button", "Add a flight"))
        steps += choose_airport(row.find("combobox", "From"), leg.origin)
        steps += choose_airport(row.find("combobox", "To"), leg.destination)
        steps.append(click(row.find("textbox", "Depart")))
        steps += pick_day(first.day if index else world.today, leg.day)
    if wanted.trip == "round":
        steps += pick_day(first.day, wanted.legs[1].day)
    return [*steps, click("button", "Search")]


def show_first(world: World, count: int) -> Flow:
    """Lengthen the list of results, if it hides any of the first so many."""
    return [click("button", "more flight")] if count > rules_of(world.variant).page_size else []


def select_offer(world: World, listed: list[Offer], offer: Offer) -> Flow:
    """On a results page that lists these offers in this order."""
    card = RESULTS.find("article", label_of(offer.itinerary))
    return [*show_first(world, listed.index(offer) + 1), click(card.find("button", "Select"))]


def select_flights(world: World, selection: Selection) -> Flow:
    """From the unfiltered results of the first leg to the choice of fare."""
    steps: Flow = []
    for index, offer in enumerate(selection.picked):
        listed = Selection(selection.search, selection.picked[:index]).next_offers(world)
        steps += select_offer(world, in_order(listed, "best"), offer)
    return steps


def choose_fare(fare: str) -> Flow:
    return [click("button", f"Check out with {fare.capitalize()}")]


def traveler(number: int) -> Target:
    return Target("group", f"Traveler {number} (")


def enter_travelers(people: Sequence[Person]) -> Flow:
    """The first of them is the contact."""
    steps: Flow = []
    for number, person in enumerate(people, start=1):
        values = {
            "First name": person.first_name,
            "Last name": person.last_name,
            "Date of birth": typed(person.born),
        }
        steps += [fill(traveler(number).find("textbox", k), text) for k, text in values.items()]
    return [*steps, fill("Email", people[0].email), fill("Phone", people[0].phone)]


def skip_seats() -> Flow:
    return [click("button", "Continue to seats"), click("link", "Skip seats")]


def confirm_seats(selection: Selection) -> Flow:
    """From the first flight's seat map to the payment, choosing no more seats."""
    flights = sum(len(offer.itinerary.flights) for offer in selection.picked)
    return [
        *[click("button", "Next flight")] * (flights - 1),
        click("button", "Continue to payment"),
    ]


def pay(holder: Person, card: str = GOOD_CARDS[0], expiry: str = CARD_EXPIRY) -> list[Do]:
    return [
        fill("Name on card", holder.name),
        fill("Card number", card),
        fill("Expiry", expiry),
        fill("Security code", CARD_CODE),
        click("checkbox", "I accept"),
        click("button", "Pay $"),
    ]


def look_up(reference: str, last_name: str) -> Flow:
    return [
        goto("/trips"),
        fill("Booking reference", reference),
        fill("Last name", last_name),
        click("button", "Find booking"),
    ]


def open_own_trip(booking: Booking) -> Flow:
    """For a member who is signed in."""
    leg = booking.itineraries[0].leg
    return [goto("/trips"), click("link", f"{leg.origin.city} to {leg.destination.city}")]


def cancel() -> Flow:
    return [click("link", "Cancel booking"), click("button", "Yes, cancel booking")]


def review_change(index: int, new: Itinerary) -> Flow:
    """From a trip's page to the one that asks to confirm."""
    return [
        click(Target("region", f"Flight {index + 1}").find("link", "Change flight")),
        fill("New date", typed(new.leg.day)),
        click("button", "Show flights"),
        click(Target("article", label_of(new)).find("button", "Select")),
        see("heading", "Review your change"),
    ]


def create_alert(origin: Place, destination: Place, day: date, dollars: int) -> Flow:
    return [
        goto("/account/alerts"),
        *choose_airport(Target("combobox", "From"), origin),
        *choose_airport(Target("combobox", "To"), destination),
        fill("Depart", typed(day)),
        fill("Target price", str(dollars)),
        click("button", "Create alert"),
    ]


def save_traveler(person: Person) -> Flow:
    fields = {
        "First name": person.first_name,
        "Last name": person.last_name,
        "Date of birth": typed(person.born),
    }
    return [*(fill(name, text) for name, text in fields.items()), click("button", "Save traveler")]
