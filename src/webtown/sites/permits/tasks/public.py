"""Errands that need no account: the public records, fees, appointments and complaints."""

from webtown.kit import Dice, World, dollars, draw_person
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, TOWN
from webtown.sites.permits.app.registers import free_times
from webtown.sites.permits.tasks.draws import samples_of
from webtown.sites.permits.tasks.wording import say
from webtown.tasks import (
    Answered,
    Families,
    Task,
    added,
    changed,
    click,
    contains,
    goal,
    happened,
    having_looked,
    quoted,
    say_day,
)

families = Families()


@families.add("parcel-fact", "easy", count=12, max_steps=20)
def parcel_fact(world: World, dice: Dice) -> Task:
    parcel = dice.pick(samples_of(world.variant).parcels)
    questions = {
        "lot": f"How many square feet is the lot at {parcel['address']}?",
        "built": f"In which year was the building at {parcel['address']} built, by the city's"
        " records?",
    }
    column, opened = dice.pick(list(questions)), happened("parcel", number=parcel["number"])
    answered = Answered(
        kind="number", unit="square feet" if column == "lot" else "", right=[str(parcel[column])]
    )
    return Task(
        questions[column],
        having_looked("opened the parcel", opened, "gave the number", answered),
        [*flows.find_parcel(parcel["address"]), click("link", parcel["number"])],
        str(parcel[column]),
    )


@families.add("permit-expiry", "medium", count=10, max_steps=20)
def permit_expiry(world: World, dice: Dice) -> Task | None:
    parcel = dice.pick(samples_of(world.variant).parcels)
    every = world.all("permits", parcel=parcel["number"])
    issued = [each for each in every if each["status"] == rules.ISSUED]
    if len(every) < 3 or not issued:
        return None
    permit = dice.pick(issued)
    if sum(each["kind"] == permit["kind"] for each in issued) > 1:
        return None
    what = f"the {KINDS[permit['kind']].name} that is now in force at {parcel['address']}"
    words = dice.pick([f"When does {what} expire?", f"Find the last day of {what}."])
    opened = happened("permit", number=permit["number"])
    answered = Answered(kind="date", right=[permit["expires"]])
    return Task(
        words,
        having_looked("opened the permit", opened, "gave the date", answered),
        [
            *flows.look_up("Permit Search", {"Street address": parcel["address"]}),
            click("link", permit["number"]),
        ],
        permit["expires"],
    )


@families.add("license-expiry", "easy", count=10, max_steps=15)
def license_expiry(world: World, dice: Dice) -> Task:
    firm = dice.pick(world.all("contractors"))
    words = [
        f"What is the expiration date of the city license of {firm['name']}?",
        f"I am thinking of hiring {firm['name']}. Which date does the city give for the end of"
        " their license?",
    ]
    listed = happened("contractors", licenses=contains(firm["license"]))
    return Task(
        dice.pick(words),
        having_looked(
            "found the firm",
            listed,
            "gave the date",
            Answered(kind="date", right=[firm["expires"]]),
        ),
        flows.look_up("Contractor Lookup", {"Business name": firm["name"]}),
        firm["expires"],
    )


@families.add("estimate-fees", "medium", count=12, max_steps=20)
def estimate_fees(world: World, dice: Dice) -> Task:
    kind = dice.pick(list(KINDS.values()))
    answers = samples_of(world.variant).answers(dice, kind.key)
    total = dollars(sum(rules.fees(rules.rules_of(world.variant), kind.key, answers).values()))
    opening = dice.pick(
        [f"What would a {kind.name} cost in all?", f"Work out the total fees of a {kind.name}."]
    )
    return Task(
        f"{opening} {say(world, kind.priced_fields, answers)} Do not apply.",
        having_looked(
            "looked at the fees",
            happened("fees"),
            "gave the total",
            Answered(kind="money", right=[total]),
        ),
        flows.estimate(kind, answers),
        total,
    )


@families.add("book-appointment", "medium", count=12, max_steps=30)
def book_appointment(world: World, dice: Dice) -> Task:
    desk = dice.pick(TOWN["desks"])
    person = draw_person(dice, world.today)
    days = rules.working_days(world.today)
    since = dice.pick(days[:6])
    day = next(each for each in days if each >= since and free_times(world, desk, each))
    time, when = free_times(world, desk, day)[0], f"on or after {say_day(dice, since)}"
    words = [
        f"Book the earliest appointment at the {desk} desk {when} for {person.name}"
        f" ({person.email}).",
        f"I am {person.name}, {person.email}. Get me the first free time with {desk} {when}.",
    ]
    wants = {
        "desk": desk,
        "day": str(day),
        "time": time,
        "name": person.name,
        "email": person.email,
    }
    return Task(
        dice.pick(words),
        [
            goal(f"the right {key}", added("appointments", **{key: value}))
            for key, value in wants.items()
        ],
        [*flows.openings(desk, day), *flows.reserve(time, person)],
    )


@families.add("cancel-appointment", "easy", count=8, max_steps=25)
def cancel_appointment(world: World, dice: Dice) -> Task:
    row = dice.pick(world.all("appointments"))
    words = [
        f"Cancel appointment {row['reference']}, booked with {row['email']}.",
        f"I cannot come to my visit at the counter. It is {row['reference']}, under {row['email']}."
        " Call it off.",
    ]
    return Task(
        dice.pick(words),
        [goal("canceled it", changed("appointments", row["id"], status="Canceled"))],
        [*flows.locate(row["reference"], row["email"]), click("button", "Cancel Appointment")],
    )


@families.add("report-violation", "medium", count=10, max_steps=30, held_out=True)
def report_violation(world: World, dice: Dice) -> Task | None:
    parcel = dice.pick(samples_of(world.variant).parcels)
    category, details = dice.pick(list(zip(TOWN["categories"], TOWN["grievances"], strict=True)))
    if world.find("complaints", parcel=parcel["number"]):
        return None
    words = [
        f'Report {parcel["address"]} to the city under "{category}", with the details "{details}".',
        f"File a code complaint about {parcel['address']}. Category: {category}. Details:"
        f' "{details}".',
    ]
    return Task(
        dice.pick(words),
        [
            goal("the right parcel", added("complaints", parcel=parcel["number"]), 2),
            goal("the right category", added("complaints", category=category)),
            goal("the right details", added("complaints", details=quoted(details))),
        ],
        [
            *flows.find_parcel(parcel["address"]),
            *flows.complain(parcel["number"], category, details),
        ],
    )
