"""Fill a new world with the city's rolls, its permits and its members' affairs."""

from datetime import date, timedelta

from webtown.kit import Dice, World, create_member, draw_person, members
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, TOWN
from webtown.sites.permits.app.registers import new_number
from webtown.sites.permits.app.samples import Samples

# Streets, parcels on each, contractors, strangers' permits, complaints.
_COUNTS = {"full": (20, 50, 120, 1200, 150), "small": (4, 8, 10, 30, 6)}
# What each member has: a kind, a status, and how many days ago it was filed.
_AFFAIRS = (
    ("building", rules.ISSUED, 70),
    ("building", rules.CORRECTIONS, 20),
    ("parking", rules.ISSUED, 340),
    ("business", rules.ISSUED, 120),
    ("event", rules.REVIEW, 6),
)
# These members' business licenses are old enough to renew.
_LICENSES_DUE, _NEARLY_A_YEAR = (3, 4, 8, 9, 10, 14, 15, 18, 19, 21, 22, 24), 340


def populate(world: World) -> None:
    dice = world.variant.dice("city")
    streets, houses, firms, permits, complaints = _COUNTS[world.size]
    _survey(world, dice, streets, houses)
    _license(world, dice, firms)
    samples = Samples(world)
    for _ in range(permits):
        days = dice.between(2, 700)
        status = rules.REVIEW if days < 30 else rules.WITHDRAWN if dice.chance(6) else rules.ISSUED
        _file(world, dice, samples, None, dice.pick([*KINDS, "building", "building"]), status, days)
    for person in members(world):
        user_id = create_member(world, person)["id"]
        for kind, status, days in _AFFAIRS:
            age = _NEARLY_A_YEAR if kind == "business" and user_id in _LICENSES_DUE else days
            _file(world, dice, samples, user_id, kind, status, age + dice.below(9))
        _leave_drafts(world, dice, samples, user_id)
    _fill_the_diary(world, dice)
    for _ in range(complaints):
        world.insert(
            "complaints",
            reference=new_number(world, "complaints", "reference", "CE", 2025),
            parcel=dice.pick(samples.parcels)["number"],
            category=dice.pick(TOWN["categories"]),
            details="",
            filed=world.today - timedelta(days=dice.between(3, 300)),
            status=dice.pick(["Open", "Notice Sent", "Abated", "Unfounded"]),
        )


def _survey(world: World, dice: Dice, streets: int, houses: int) -> None:
    for place, street in enumerate(dice.sample(TOWN["streets"], streets)):
        book = 100 + 40 * place + dice.below(40)
        zones = (["R-1"], ["R-2", "C-1"], ["R-1", "R-2"], ["C-1", "M-1"])[place % 4]
        for lot, house in enumerate(sorted(dice.sample(range(100, 990), houses))):
            built = dice.between(1885, 2015)
            world.insert(
                "parcels",
                number=f"{book}-{house // 100 * 10:03}-{lot + 1:03}",
                address=f"{house} {street}",
                owner=draw_person(dice, world.today).name,
                zone=zones[lot % len(zones)],
                lot=dice.between(240, 1900) * 10,
                built=built,
                historic=built < 1915 or lot == 0,
            )


def _license(world: World, dice: Dice, count: int) -> None:
    trades, named = list(TOWN["firms"].items()), dict[str, str]()
    while len(named) < count:
        trade, ending = trades[len(named) % len(trades)]
        named[f"{draw_person(dice, world.today).last_name} {ending}"] = trade
    for place, (name, trade) in enumerate(named.items()):
        status = {3: "Suspended", 5: "Expired"}.get(place % 7, "Active")
        expires = world.today + timedelta(
            days=dice.between(20, 700) * (-1 if status == "Expired" else 1)
        )
        number = f"C{40_000 + 400 * place + dice.below(400)}"
        world.insert(
            "contractors", license=number, name=name, trade=trade, status=status, expires=expires
        )


def _file(
    world: World,
    dice: Dice,
    samples: Samples,
    user_id: int | None,
    kind: str,
    status: str,
    days: int,
) -> None:
    filed = world.today - timedelta(days=days)
    answers = samples.answers(dice, kind, filed)
    issued = filed + timedelta(days=10)
    expires = issued + timedelta(days=KINDS[kind].days) if status == rules.ISSUED else None
    stages = (
        rules.STAGES[: dice.below(3 if user_id else 4)] if kind == "building" and expires else ()
    )
    if stages:  # the work has begun
        answers["start"] = str(issued + timedelta(days=2))
    number = new_number(world, "permits", "number", KINDS[kind].prefix, filed.year)
    world.insert(
        "permits",
        number=number,
        user_id=user_id,
        kind=kind,
        parcel=answers["parcel"],
        answers=answers,
        status=rules.EXPIRED if expires and expires < world.today else status,
        filed=filed,
        expires=expires,
        paid=sum(rules.fees(rules.rules_of(world.variant), kind, answers).values()),
        remark=dice.pick(TOWN["remarks"]) if status == rules.CORRECTIONS else "",
    )
    for place, stage in enumerate(stages, start=1):
        day = _last_working_day(issued + timedelta(days=6 * place))
        result = "Failed" if place == len(stages) and dice.chance(30) else "Passed"
        world.insert(
            "inspections",
            permit=number,
            stage=stage,
            day=day,
            window=dice.pick(rules.WINDOWS),
            result=result,
        )


def _last_working_day(day: date) -> date:
    while not rules.is_working_day(day):
        day -= timedelta(days=1)
    return day


def _leave_drafts(world: World, dice: Dice, samples: Samples, user_id: int) -> None:
    """One that lacks only its payment, and one that has got no further than its parcel."""
    whole, begun = ("business", "event") if user_id % 2 else ("event", "building")
    world.insert(
        "drafts", user_id=user_id, kind=whole, answers=samples.answers(dice, whole, alcohol="No")
    )
    answers = samples.answers(dice, begun)
    world.insert(
        "drafts",
        user_id=user_id,
        kind=begun,
        answers={k: answers[k] for k in ("parcel", "historic")},
    )


def _fill_the_diary(world: World, dice: Dice) -> None:
    """The nearer a day, the less of it is free."""
    most = rules.rules_of(world.variant).inspections_a_window
    for ahead, day in enumerate(rules.working_days(world.today)):
        for window in rules.WINDOWS:
            for _ in range(most if dice.chance(90 - 15 * ahead) or ahead == 0 else most - 1):
                world.insert(
                    "inspections", permit="", stage=rules.STAGES[0], day=day, window=window
                )
        for desk in TOWN["desks"]:
            for time in dice.sample(rules.TIMES, max(1, len(rules.TIMES) - ahead)):
                person = draw_person(dice, world.today)
                reference = new_number(world, "appointments", "reference", "APT", 2025)
                whose = {"name": person.name, "email": person.email}
                world.insert(
                    "appointments", reference=reference, desk=desk, day=day, time=time, **whose
                )
