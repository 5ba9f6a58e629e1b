"""What the bank has when a world begins: customers, branches, appointments and applications."""

from datetime import timedelta

from webtown.kit import World, draw_person
from webtown.sites.bank.app import branches, rules
from webtown.sites.bank.app.catalog import data, products_of
from webtown.sites.bank.app.customers import add_customers
from webtown.sites.bank.app.references import new_reference

_TOWNS = {"full": 12, "small": 3}
_BRANCHES = {"full": 6, "small": 3}  # a town
_APPOINTMENTS = {"full": 8, "small": 2}  # a branch
_APPLICATIONS = {"full": 80, "small": 6}


def populate(world: World) -> None:
    add_customers(world)
    _add_branches(world)
    _add_appointments(world)
    _add_applications(world)


def _add_branches(world: World) -> None:
    dice, words = world.variant.dice("bank branches"), data("branches")
    for place, town in enumerate(dice.sample(words["towns"], _TOWNS[world.size])):
        for number, district in enumerate(dice.sample(words["districts"], _BRANCHES[world.size])):
            # A town's first branch has everything but late hours, and its last has no adviser.
            services = [s for s in words["services"] if number == 0 or dice.chance(50)]
            if number == _BRANCHES[world.size] - 1:
                services = [s for s in services if s not in rules.TOPIC_NEEDS.values()]
            world.insert(
                "branches",
                name=f"{town} {district}",
                town=town,
                street=f"{dice.between(12, 1900)} {dice.pick(words['streets'])}",
                zip=f"97{place + 11}{number + 1}",
                phone=f"503-555-01{(place * 7 + number) % 100:02}",
                closes=dice.between(16, 18 if number == 0 else 19),
                services=services,
            )


def _add_appointments(world: World) -> None:
    dice = world.variant.dice("bank appointments")
    for branch in world.all("branches"):
        days = branches.days_of(world, branch)[:3]
        slots = [(day, hour) for day in days for hour in range(9, 12)]
        for day, hour in dice.sample(slots, _APPOINTMENTS[world.size]):
            person = draw_person(dice, world.today)
            world.insert(
                "appointments",
                reference=new_reference(world, "appointments", "V"),
                branch_id=branch["id"],
                day=day,
                hour=hour,
                topic=dice.pick([t for t in rules.TOPICS if branches.offers(branch, t)]),
                name=person.name,
                email=person.email,
            )


def _add_applications(world: World) -> None:
    dice = world.variant.dice("bank applications")
    credit = [product for product in products_of(world.variant).values() if product.is_credit]
    for _ in range(_APPLICATIONS[world.size]):
        person, product = draw_person(dice, world.today), dice.pick(credit)
        cents = 50_000 * dice.between(-(-product.least // 50_000), product.most // 50_000)
        income = 100_000 * dice.between(18, 70)
        status, offered = rules.decision(
            rules.rules_of(world.variant), True, cents, product.least, income
        )
        world.insert(
            "applications",
            reference=new_reference(world, "applications", "A"),
            product=product.slug,
            name=person.name,
            email=person.email,
            born=person.born,
            income=income,
            cents=cents,
            offered=offered,
            status=status,
            day=world.today - timedelta(days=dice.between(2, 25)),
        )
