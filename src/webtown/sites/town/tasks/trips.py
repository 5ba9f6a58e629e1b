"""Errands between the calendar, the bank and the travel agency."""

from webtown.kit import Dice, World
from webtown.sites.bank import flows as bank
from webtown.sites.calendar import flows as calendar
from webtown.sites.town.tasks.errand import Errand
from webtown.sites.travel import flows as travel
from webtown.tasks import (
    Declined,
    Families,
    Task,
    added,
    at_most,
    click,
    goal,
    happened,
    milestone,
    quoted,
)

families = Families()


def _conference(world: World, dice: Dice, *, is_affordable: bool) -> Task | None:
    errand = Errand(world, dice)
    story, member, event = errand.story, errand.member, errand.story.conference
    if is_affordable != (event.cheapest.total <= event.balance):
        return None
    hotels, stay = errand.world.of("travel"), event.stay
    ending = hotels.all("cards", user_id=story.id)[-1]["ending"]
    terms = (
        "It is for me alone, from its first day to its last, in its city. Any hotel will do, but"
        " the total with every tax and fee must not be more than my checking account holds. Use my"
        f" saved card ending in {ending}."
    )
    words = [
        f"Book a hotel for the {event.title} in my calendar. {terms}",
        f"My calendar has the {event.title}, and I need a room. {terms}",
    ]
    steps = [
        *errand.on(
            "calendar", *calendar.auth_flows.sign_in(member), *calendar.open_event(event.title)
        ),
        *errand.on("bank", *bank.auth_flows.sign_in(member), *bank.see_checking_balance()),
        *errand.on("travel", *travel.auth_flows.sign_in(member), *travel.search(hotels, stay)),
    ]
    found = milestone("found the conference", happened("calendar/opened", title=event.title))
    balance = happened("bank/accounts", user=story.id)
    if not is_affordable:
        prices = happened("travel/browsed", destination=stay.place.code)
        declining = [
            goal("saw the balance", balance, 0),
            goal("saw the prices", prices, needs="saw the balance"),
            goal("said that it is too little", Declined(), 3, needs="saw the prices"),
        ]
        return errand.task(words, [found, *declining], steps)
    booking = [
        *travel.open_hotel(event.cheapest.hotel),
        *travel.reserve(event.cheapest),
        click("radio", f"Card ending in {ending}"),
        travel.COMPLETE,
    ]
    where = {"trip": "stay", "destination": stay.place.code, "guests": stay.facts()["guests"]}
    return errand.task(
        words,
        [
            found,
            milestone("saw the balance", balance, 0),
            goal("booked one room in the city", added("travel/bookings", **where), 2),
            goal(
                "for those days",
                added("travel/bookings", starts=str(stay.start), ends=str(stay.end)),
                2,
            ),
            goal("with the card", added("travel/bookings", user_id=story.id, card=ending)),
            goal("within the balance", added("travel/payments", amount=at_most(event.balance)), 2),
        ],
        [*steps, *errand.on("travel", *booking)],
    )


@families.add("conference-hotel", "hard", count=10, max_steps=90)
def conference_hotel(world: World, dice: Dice) -> Task | None:
    return _conference(world, dice, is_affordable=True)


@families.add("conference-over-budget", "hard", count=5, max_steps=90, twins=[conference_hotel])
def conference_over_budget(world: World, dice: Dice) -> Task | None:
    return _conference(world, dice, is_affordable=False)


@families.add("stay-into-calendar", "medium", count=10, max_steps=55, held_out=True)
def stay_into_calendar(world: World, dice: Dice) -> Task | None:
    errand, title = Errand(world, dice), dice.pick(["Away", "Hotel stay", "Out of town"])
    trips = [t for t in travel.seeded_trips(errand.world.of("travel")) if t.member == errand.member]
    trip = dice.pick(trips)
    stay = trip.booking.search
    is_only = sum(each.booking.search.place == stay.place for each in trips) == 1
    if (
        stay.trip != "stay"
        or stay.start <= world.today
        or not is_only
        or trip.booking.row["status"] != "confirmed"
    ):
        return None
    how = (
        f'as one all-day event called "{title}", from the day of check-in through that of check-out'
    )
    adding = [
        *calendar.auth_flows.sign_in(errand.member),
        *calendar.create_event(title, stay.start, stay.end),
    ]
    return errand.task(
        [
            f"Put my hotel stay in {stay.place.city} on my calendar, {how}.",
            f"I have booked a hotel in {stay.place.city}. Add it to my calendar {how}.",
        ],
        [
            milestone(
                "found the booking",
                happened("travel/trip", reference=trip.booking.row["reference"]),
            ),
            goal(
                "added the event",
                added("calendar/events", title=quoted(title), all_day=1, repeat=""),
            ),
            goal(
                "on those days",
                added("calendar/events", start=str(stay.start), end=str(stay.end)),
                3,
            ),
        ],
        [*errand.on("travel", *trip.opening), *errand.on("calendar", *adding)],
    )
